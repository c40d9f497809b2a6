"use client";

import type { Concept } from "@etymon/server/lexicon/list-concepts";
import { useState } from "react";
import { KEYS } from "@/ui/keys";
import { useMessages } from "@/ui/locale";
import { Notice, Pending } from "@/ui/notice";
import { EmptyState } from "@/ui/page";
import { useHomeFocus } from "@/ui/use-home-focus";
import { useKeys } from "@/ui/use-keys";
import { Steps } from "../cards/steps";
import type { Drafts } from "../cards/use-card-draft";
import { usePrefetchedEntries } from "../entries/use-entries";
import { AlsoOnSet } from "../layer/colleagues";
import { useOvertaking } from "../layer/use-overtaking";
import { STEP_KEYS } from "../morphemes/keys";
import { PartsCard } from "../morphemes/parts-card";
import { messages as queueMessages } from "../queue/messages";
import type { GroupIndex } from "../review/group-index";
import { WithGroups } from "../review/with-groups";
import { ConceptCard } from "./concept-card";
import { ConceptList } from "./concept-list";
import { messages } from "./messages";
import type { Sorting } from "./sorting";
import { useConceptWalk } from "./use-concept-walk";
import { useConcepts } from "./use-concepts";

function Review({ index, concepts }: { index: GroupIndex; concepts: Concept[] }) {
  const t = useMessages(queueMessages);
  const { reviewed } = useMessages(messages);
  const { concept, open, settled, ahead, skip, back, advance, wasReplaced } = useConceptWalk(index, concepts);
  const [sortings] = useState<Drafts<Sorting>>(() => new Map());
  usePrefetchedEntries(ahead.flatMap(({ entries }) => entries));
  const keys = index.parts ? STEP_KEYS : KEYS;
  // The card of parts watches its own.
  const overtaken = useOvertaking(index.parts ? null : { key: concept.name, members: concept.entries }, advance);
  useKeys({ [keys.skip]: overtaken ? advance : skip, [keys.back]: back });
  const steps = (
    <>
      <AlsoOnSet members={concept.entries} />
      <Steps back={back} skip={skip} keys={keys}>
        {reviewed(settled, concepts.length)}
      </Steps>
    </>
  );
  return (
    <main ref={useHomeFocus()} tabIndex={-1} className="flex min-h-0 flex-1 pt-2 outline-none">
      <ConceptList index={index} concepts={concepts} current={concept} onOpen={(to) => open(to)?.()} />
      <div className="flex min-w-0 flex-1 flex-col">
        {index.parts ? (
          <PartsCard
            key={concept.name}
            index={index}
            entries={concept.entries}
            concept={concept.name}
            onAccepted={advance}
            isPaused={wasReplaced}
            steps={steps}
          />
        ) : (
          <ConceptCard
            key={concept.name}
            index={index}
            concept={concept}
            sortings={sortings}
            onDecided={advance}
            interruption={overtaken || (wasReplaced && <Notice>{t.replaced}</Notice>)}
            steps={steps}
          />
        )}
      </div>
    </main>
  );
}

function Concepts({ index }: { index: GroupIndex }) {
  const t = useMessages(messages);
  const { data: concepts, error } = useConcepts();
  if (concepts?.length) return <Review index={index} concepts={concepts} />;
  return <main>{concepts ? <EmptyState text={t.noConcepts} /> : <Pending error={error} />}</main>;
}

export function ConceptsScreen() {
  // Asked for beside the layer, and not after it.
  useConcepts();
  return <WithGroups screen={Concepts} />;
}
