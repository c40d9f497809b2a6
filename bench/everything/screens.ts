// Every page, and how to know that its first real content is there.
import type { Page } from "@playwright/test";
import { CARD, FIRST_ROW } from "../workbench/actions";
import { percentile, timeAction, timeLoad } from "../workbench/stopwatch";
import type { Timings } from "./timings";

const SAMPLES = 3;

interface Screen {
  name: string;
  address: string;
  content: string;
  /** The page that has a link to this one, and must not match `content`. */
  from?: Screen;
  /** By default, any link to the address. */
  link?: string;
  /** Which times `workbench` takes at the large size. */
  inWorkbench?: ("address" | "click")[];
}

export const SIGN_IN: Screen = { name: "Sign in", address: "/sign-in", content: "input[type=password]" };

/** The lightest page of a project, and so the place from which the top bar's links are timed. */
const archiveOf = (project: string): Screen => ({
  name: "Archive",
  address: `${project}/archive`,
  content: 'body:has([data-testid=save-state]) main a[download][href$="/archive"]',
});

export const conceptsOf = (project: string): Screen => ({
  name: "Concepts, with the words as a wordlist",
  address: `${project}/concepts`,
  content: CARD,
  from: archiveOf(project),
});

export const partsOf = (project: string, words: number[]): Screen => ({
  name: "Parts of words",
  address: `${project}/parts?words=${words}`,
  content: "main [data-entry]",
});

type Ids = Record<"sessionId" | "reimportId" | "setId", string> & { dictionaryId: number };

export function listScreens(project: string, { sessionId, reimportId, setId, dictionaryId }: Ids): Screen[] {
  const archive = archiveOf(project);
  const screen = (name: string, path: string, content: string, from: Screen = archive): Screen => ({
    name,
    address: `${project}${path}`,
    content,
    from,
  });
  const projects = { name: "Projects", address: "/", content: `main a[href="${project}"]`, from: archive };
  const imports = screen("Import", "/import", 'main a[href*="/spelling/"]');
  const sessions = screen("Sessions", "/sessions", `main a[href$="${sessionId}"]`);
  const session = screen("A session", `/sessions/${sessionId}`, 'main a[href$="/adjudicate"]', sessions);
  const plan = screen("A re-import", `/import/again/${reimportId}`, 'main a[href$="/sets/changed"]', imports);
  const accepted = screen("", "/sets?status=accepted", FIRST_ROW.sets);
  return [
    projects,
    { name: "Account", address: "/account", content: "main input[type=password]" },
    screen("Overview", "", "main table tbody td", projects),
    screen("Queue", "/queue", CARD),
    { ...screen("Sets", "/sets", FIRST_ROW.sets), inWorkbench: ["address", "click"] },
    {
      ...screen("A set", `/sets/${setId}`, "main:has([data-entry]) [data-testid=missing]", accepted),
      link: 'tbody a[href*="/sets/"]',
      inWorkbench: ["click"],
    },
    screen("Correspondences", "/correspondences", "main:has(table) article"),
    { ...screen("Lexicon", "/lexicon", FIRST_ROW.lexicon), inWorkbench: ["address", "click"] },
    screen("History", "/history", "main time"),
    imports,
    { ...screen("Re-import", "/import/again", "main:not(:has(table)) input[type=file]"), from: undefined },
    plan,
    screen("Changed words", "/sets/changed", "table[aria-rowcount] tbody a", plan),
    screen("Languages", "/languages", 'main a[href*="/spelling/"]'),
    screen("Spelling", `/languages/spelling/${dictionaryId}`, "[data-grapheme]", imports),
    screen("Evaluate", "/evaluate", "main table tbody td"),
    screen("Export", "/export", "main article"),
    sessions,
    screen("New session", "/sessions/new", "main form input[type=checkbox]", sessions),
    session,
    screen("Adjudication", `/sessions/${sessionId}/adjudicate`, "article[data-key] [data-column]", session),
    screen("Team", "/team", "main table tbody td"),
    { ...archive, from: sessions },
  ];
}

async function timeClick(page: Page, from: Screen, { address, content, link }: Screen): Promise<number> {
  await timeLoad(page, from.address, from.content);
  const target = page.locator(link ?? `a[href="${address}"]`).first();
  if (!(await target.isVisible())) await page.getByRole("banner").getByRole("navigation").getByRole("button").click();
  return (await timeAction(page, "click", () => target.click(), content))[0];
}

/**
 * Records each screen's first load, which finds nothing kept for it, the median of later loads, and the time from one
 * click on a page that has just been loaded.
 */
export async function timeScreens(page: Page, screens: Screen[], timings: Timings): Promise<void> {
  for (const screen of screens) {
    const { name, address, content, from, inWorkbench } = screen;
    const isElsewhere = (way: "address" | "click") => timings.isLarge && inWorkbench?.includes(way) && "`workbench`";
    async function timeAddress() {
      const times = [];
      for (let sample = 0; sample < SAMPLES; sample++) times.push(await timeLoad(page, address, content));
      return percentile(times, 0.5).toFixed(0);
    }
    timings.record(
      name,
      (await timeLoad(page, address, content)).toFixed(0),
      isElsewhere("address") || (await timeAddress()),
      isElsewhere("click") || (from ? (await timeClick(page, from, screen)).toFixed(0) : ""),
    );
  }
  // An open page would refetch during the jobs that follow.
  await page.goto("about:blank");
}
