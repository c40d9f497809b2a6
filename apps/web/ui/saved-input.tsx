"use client";

import { useMutation } from "@tanstack/react-query";
import clsx from "clsx";
import { type ComponentProps, useId, useState } from "react";
import { useMessages } from "./locale";
import { common } from "./messages";

interface Props extends Omit<ComponentProps<"input">, "value"> {
  value: string;
  /** Resolves once `value` is up to date. If it fails, the text stays as typed, with the error's message under it. */
  save(text: string): Promise<unknown>;
}

/** Text that is edited where it stands. Enter or leaving it saves, and Escape takes back what was typed. */
export function SavedInput({ value, save, className, ...props }: Props) {
  const t = useMessages(common);
  const errorId = useId();
  const [typed, setTyped] = useState<string | null>(null);
  const { mutate, reset, error, isPending, variables } = useMutation({
    mutationFn: (text: string) => save(text.replace(/\s+/g, " ").trim()),
    onSuccess: (_, text) => setTyped((now) => (now === text ? null : now)),
  });
  function commit() {
    if (typed === null || (isPending && typed === variables)) return;
    if (props.required && !typed.trim()) setTyped(null);
    else mutate(typed);
  }
  return (
    <span className="grid min-w-0 content-start">
      <input
        {...props}
        value={typed ?? value}
        aria-invalid={Boolean(error)}
        aria-describedby={error ? errorId : undefined}
        onChange={({ target }) => {
          setTyped(target.value);
          if (error) reset();
        }}
        onBlur={commit}
        onKeyDown={({ key, nativeEvent }) => {
          if (key === "Enter" && !nativeEvent.isComposing) commit();
          if (key !== "Escape") return;
          setTyped(null);
          reset();
        }}
        className={clsx(
          "min-h-8 w-full min-w-0 text-ellipsis rounded border px-2 placeholder:text-muted aria-invalid:border-danger",
          "not-read-only:hover:border-edge not-read-only:focus:bg-sheet",
          className,
        )}
      />
      {error && (
        <span id={errorId} role="alert" className="px-2 pt-0.5 text-danger text-xs">
          {error instanceof TypeError ? t.unreachable : error.message}
        </span>
      )}
    </span>
  );
}
