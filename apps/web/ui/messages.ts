export const LOCALES = ["en", "es"] as const;
export type Locale = (typeof LOCALES)[number];

/** Whose conventions numbers and dates follow. */
export const REGIONAL: Record<Locale, string> = { en: "en", es: "es-MX" };

/** Each feature keeps its words beside its code. The type checker sees to it that Spanish has all that English has. */
export const defineMessages = <Messages>(messages: { en: Messages; es: NoInfer<Messages> }) => messages;

/** "2,400", in English and in Spanish. */
export const figure = new Intl.NumberFormat(REGIONAL.en).format;
export const cifra = new Intl.NumberFormat(REGIONAL.es).format;

const counter =
  (format: (n: number) => string) =>
  (n: number, one: string, many = `${one}s`) =>
    `${format(n)} ${n === 1 ? one : many}`;

/** "1 set", "2,400 sets". */
export const count = counter(figure);
/** "1 conjunto", "2,400 conjuntos". */
export const cuenta = counter(cifra);

export const common = defineMessages({
  en: {
    cancel: "Cancel",
    dismiss: "Dismiss",
    copy: "Copy",
    copied: "Copied",
    retry: "Try again",
    space: "Space",
    loading: "Loading…",
    unreachable: "The server cannot be reached. Is Etymon still running?",
    notFound: "There is no such page, or it belongs to a project that you are not in.",
    failed: "This page could not be shown.",
    toProjects: "Go to your projects",
  },
  es: {
    cancel: "Cancelar",
    dismiss: "Cerrar",
    copy: "Copiar",
    copied: "Copiado",
    retry: "Reintentar",
    space: "Espacio",
    loading: "Cargando…",
    unreachable: "No se puede conectar con el servidor. ¿Sigue Etymon en marcha?",
    notFound: "Esta página no existe, o es de un proyecto del que no forma parte.",
    failed: "No se pudo mostrar esta página.",
    toProjects: "Ir a sus proyectos",
  },
});
