import type { Browser, Page } from "@playwright/test";

/** A new annotator's browser, at the project's overview on the server at `url`. */
export async function invite(browser: Browser, owner: Page, project: string, url: string, name: string) {
  const invitation = await owner.request.post(`/api${project}/invitations`, {
    data: { label: name, role: "annotator" },
  });
  const context = await browser.newContext({ baseURL: url });
  const email = `${crypto.randomUUID()}@example.org`;
  const data = { name, email, password: "the student's password", token: (await invitation.json()).token };
  await context.request.post("/api/join/new-account", { data });
  await context.request.post("/api/auth/sign-in/email", { data, headers: { origin: url } });
  const page = await context.newPage();
  await page.goto(project);
  return page;
}
