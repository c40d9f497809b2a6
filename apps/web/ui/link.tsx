"use client";

import NextLink from "next/link";
import { type ComponentProps, useRef, useState } from "react";

/** A pointer that stays on a link this long is not just passing over it. */
const DWELL_MS = 60;

/** A project's screens hold no data, which their hooks fetch. Any other page would be stale if it were fetched ahead. */
function staysInProject(href: string): boolean {
  const [, place, id] = location.pathname.split("/");
  return place === "projects" && href.startsWith(`/projects/${id}`);
}

/**
 * A link within the app. It fetches its screen's scripts once someone points at it. Next would ask for every link in
 * view, which brings nothing of a page that is rendered on request, and holds up the data.
 */
export function Link(props: Omit<ComponentProps<typeof NextLink>, "href" | "prefetch"> & { href: string }) {
  const [wanted, setWanted] = useState<string>();
  const dwelling = useRef<ReturnType<typeof setTimeout>>(undefined);
  return (
    <NextLink
      {...props}
      prefetch={wanted === props.href}
      onPointerEnter={() => {
        if (staysInProject(props.href)) dwelling.current = setTimeout(setWanted, DWELL_MS, props.href);
      }}
      onPointerDown={() => clearTimeout(dwelling.current)}
      onPointerLeave={() => {
        clearTimeout(dwelling.current);
        setWanted(undefined);
      }}
    />
  );
}
