import { expect, test } from "vitest";
import { finishedRun, member, projectWith } from "../testing/projects";
import { chooseLevel } from "./choose-level";
import { getProject } from "./get-project";

test("each level keeps its latest run, and one person's switch moves nobody else", async () => {
  const { owner, projectId } = await projectWith("DOCULECT\tFORM\tGLOSS\nA\tpata\tfoot\nB\tpada\tfoot\n");
  const student = await member(projectId, "annotator");
  const roots = await finishedRun(owner, projectId, { level: "root" });
  const words = await finishedRun(owner, projectId, { level: "word" });
  expect(await getProject(owner, projectId)).toMatchObject({ level: "word", runId: words });
  expect(await getProject(student, projectId)).toMatchObject({ level: "root", runId: roots });

  await chooseLevel(owner, projectId, { level: "root" });
  await chooseLevel(student, projectId, { level: "word" });
  expect(await getProject(owner, projectId)).toMatchObject({ level: "root", runId: roots });
  expect(await getProject(student, projectId)).toMatchObject({ level: "word", runId: words });
});
