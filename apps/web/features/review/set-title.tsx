import type { CognateSet } from "@etymon/judgments/rows";

/** The protoform and the label that people gave a set, if any. */
export function SetTitle({ set: { protoform, label } }: { set: CognateSet }) {
  return (
    <span className="font-serif">
      {protoform} {label && `‘${label}’`}
    </span>
  );
}

export const hasTitle = (set: CognateSet) => Boolean(set.protoform || set.label);
