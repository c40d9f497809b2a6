const words = (list: string) => new Set(list.trim().split(/\s+/));

/** Function words and the lexicographer's placeholders, as `tokenize` gives them: "s.o." is "so". */
export const STOP_WORDS: Record<string, ReadonlySet<string>> = {
  en: words(`
    a an the this that these those some any each such
    i me my you your he him his she her it its we us our they them their
    one ones oneself self himself herself itself themselves
    someone someones somebody something so st sth sb smth ko sp spp etc eg ie esp thus
    am is are was were be been being has have had having do does did will would
    of to in on at by for from with into onto as about and or but if than then
    who whom whose which what when where there s`),
  es: words(`
    el la los las lo un una unos unas este esta esto ese esa eso
    yo me mi mis tú te tu tus él ella ello ellos ellas le les se sí su sus nos uno
    algo alguien alguno alguna algún así etc esp sp spp ej
    es son ser está están estar ha han haber
    de del a al en con por para como y e o u pero si que quien cual cuando donde`),
};
