import type { ListedReimport } from "@etymon/server/reimports/list-reimports";
import { useQuery } from "@tanstack/react-query";
import { get } from "@/http/api";
import { Link } from "@/ui/link";
import { useMessages } from "@/ui/locale";
import { Moment } from "@/ui/moment";
import { Section } from "@/ui/page";
import { SmallTable } from "@/ui/small-table";
import { useProject } from "../projects/use-project";
import { messages } from "./messages";
import { reimportPath } from "./reimport-link";
import { useDictionaries } from "./use-dictionaries";

/** Leads to each re-import, where it can be finished or undone. For curators. */
export function ReimportList() {
  const t = useMessages(messages);
  const { id } = useProject();
  const dictionaries = useDictionaries();
  const { data } = useQuery({
    queryKey: ["reimports", id],
    queryFn: () => get<ListedReimport[]>(`/projects/${id}/reimports`),
    gcTime: 0,
  });
  if (!data?.length) return null;
  return (
    <Section title={t.earlier}>
      <SmallTable columns={t.earlierColumns}>
        {data.map((reimport) => (
          <tr key={reimport.id}>
            <td>
              <Link href={`${reimportPath(id)}/${reimport.id}`} className="break-all text-accent underline">
                {reimport.fileName}
              </Link>
            </td>
            <td className="max-w-80 truncate">
              {reimport.dictionaryIds.flatMap((each) => dictionaries.get(each)?.language ?? []).join(", ")}
            </td>
            <td>{t.states[reimport.state]}</td>
            <td>
              <Moment at={reimport.at} />
            </td>
          </tr>
        ))}
      </SmallTable>
    </Section>
  );
}
