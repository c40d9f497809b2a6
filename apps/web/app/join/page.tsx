import { JoinScreen } from "@/features/team/join-screen";
import { currentActor } from "@/http/page-access";

export default async function JoinPage() {
  return <JoinScreen user={await currentActor()} />;
}
