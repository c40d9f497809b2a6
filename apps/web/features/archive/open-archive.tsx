import { useMutation } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { post } from "@/http/api";
import { FileButton } from "@/ui/file-button";
import { useMessages } from "@/ui/locale";
import { ErrorNotice } from "@/ui/notice";
import { messages } from "./messages";

/** The button, and on a line of its own what went wrong. */
export function OpenArchive() {
  const t = useMessages(messages);
  const router = useRouter();
  const open = useMutation({
    mutationFn: (file: File) => post<{ id: string }>("/archives", file),
    onSuccess({ id }) {
      router.push(`/projects/${id}`);
      router.refresh();
    },
  });
  return (
    <>
      <FileButton accept=".zip" disabled={open.isPending} onChoose={([file]) => open.mutate(file)}>
        {open.isPending ? t.opening : t.open}
      </FileButton>
      <div className="w-full empty:hidden">
        <ErrorNotice error={open.error} />
      </div>
    </>
  );
}
