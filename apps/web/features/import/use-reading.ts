import { MAX_FILE_BYTES } from "@etymon/formats/limits";
import type { Preview } from "@etymon/server/imports/preview-upload";
import type { UploadOptions } from "@etymon/server/imports/upload";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useEffect, useId, useState } from "react";
import { ApiError, post } from "@/http/api";
import { useMessages } from "@/ui/locale";
import { useProject } from "../projects/use-project";
import { messages } from "./messages";

/** Each preview sends the whole file, so typing waits for a pause. */
const PAUSE_MS = 250;

export type FileReading = ReturnType<typeof useReading>;

/** How a person wants a file read, and what the server then makes of it. */
export function useReading(file: File, initial: UploadOptions = {}) {
  const t = useMessages(messages);
  const { id } = useProject();
  const [options, setOptions] = useState(initial);
  const [asked, setAsked] = useState(options);
  useEffect(() => {
    const timer = setTimeout(() => setAsked(options), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [options]);

  const describe = (options: UploadOptions) =>
    new URLSearchParams({ upload: JSON.stringify({ name: file.name.slice(-255), options }) });
  const previewing = useQuery({
    queryKey: ["preview", useId(), asked],
    queryFn({ signal }) {
      if (file.size > MAX_FILE_BYTES) throw new ApiError(413, t.tooLarge(MAX_FILE_BYTES / 1e6));
      return post<Preview>(`/projects/${id}/previews?${describe(asked)}`, file, signal);
    },
    placeholderData: keepPreviousData,
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
    retry: false,
  });
  return {
    file,
    options,
    choose: (change: UploadOptions) => setOptions({ ...options, ...change }),
    preview: previewing.data,
    /** The preview is that of the options as they stand. */
    isSettled: asked === options && !previewing.isFetching,
    error: previewing.error,
    readAgain: previewing.refetch,
    /** The query string that goes with the file. */
    query: (more: UploadOptions = {}) => describe({ ...options, ...more }),
  };
}
