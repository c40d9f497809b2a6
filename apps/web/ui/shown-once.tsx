"use client";

import { Check, Copy } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { Button } from "./button";
import { Field, Input } from "./fields";
import { useMessages } from "./locale";
import { common } from "./messages";
import { PANEL } from "./page";

/** A secret that the server will not give again, ready to be copied. Its children say what to do with it. */
export function ShownOnce({ label, secret, children }: { label: string; secret: string; children: ReactNode }) {
  const t = useMessages(common);
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  function copy() {
    input.current?.select();
    // Browsers withhold navigator.clipboard from a page served over plain HTTP, as on a shared laptop.
    setCopied(document.execCommand("copy"));
  }
  return (
    <div className={`${PANEL} grid grid-cols-1 gap-2 p-4`}>
      <div className="grid grid-cols-[1fr_auto] items-end gap-2">
        <Field label={label}>
          <Input
            ref={input}
            value={secret}
            readOnly
            autoFocus
            className="font-mono"
            onFocus={({ target }) => target.select()}
          />
        </Field>
        <Button onClick={copy}>
          {copied ? <Check /> : <Copy />} {copied ? t.copied : t.copy}
        </Button>
      </div>
      {children}
    </div>
  );
}
