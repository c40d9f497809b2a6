import { listProjects } from "@etymon/server/projects/list-projects";
import { TopBar } from "@/features/accounts/top-bar";
import { ProjectList } from "@/features/projects/project-list";
import { asActor } from "@/http/page-access";

export default function HomePage() {
  return asActor(async (actor) => (
    <>
      <TopBar user={actor} />
      <ProjectList projects={await listProjects(actor)} />
    </>
  ));
}
