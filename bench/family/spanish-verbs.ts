import { type Field, field } from "./field";

export const VERBS = {
  contact: field(
    "golpear pegar azotar; cortar rajar trozar; rascar raspar arañar; frotar sobar untar; lavar enjuagar limpiar; " +
      "mojar rociar salpicar; amarrar atar enredar; apretar aplastar exprimir; picar punzar perforar; morder " +
      "pellizcar; quemar chamuscar calentar; tapar cubrir envolver; tocar palpar acariciar; jalar estirar arrancar; " +
      "empujar sacudir mover; pintar teñir manchar; torcer doblar quebrar; agarrar sujetar detener; secar orear; " +
      "herir lastimar; medir marcar",
    "con fuerza, con cuidado, varias veces, un poco, con un palo, con un trapo, de un lado, por encima, sin querer, " +
      "de prisa, por completo, a otra persona, a un animal, algo largo, algo redondo, algo plano, algo blando, " +
      "por dentro, de nuevo, a escondidas",
  ),
  handling: field(
    "cargar llevar acarrear traer; poner colocar acomodar; guardar esconder enterrar; sacar vaciar quitar; juntar " +
      "amontonar recoger; tirar aventar esparcir; colgar tender levantar; comprar vender cambiar; dar regalar " +
      "repartir prestar; pedir cobrar recibir; buscar hallar escoger; contar pesar; perder olvidar dejar; robar " +
      "arrebatar; meter llenar; bajar descargar; cuidar vigilar; mostrar ofrecer",
    "el maíz, la leña, el agua, la ropa, el frijol, las piedras, la fruta, el dinero, los trastes, la carga, " +
      "las flores, la semilla, el café, la comida, la tierra, las hojas, algo ajeno, algo pesado, poco a poco, " +
      "entre varios, para otro, de una vez",
  ),
  cooking: field(
    "moler machacar martajar; cocer hervir; asar tostar ahumar freír; pelar desgranar deshojar; revolver batir " +
      "amasar; colar cernir; remojar ablandar; salar endulzar; comer masticar tragar; probar lamer chupar; servir " +
      "recalentar",
    "el maíz, el chile, el frijol, la carne, la calabaza, el pescado, el camote, las semillas, la masa, el café, " +
      "a medias, de prisa, para la fiesta, muy temprano, en la olla, en el comal",
  ),
  work: field(
    "sembrar plantar trasplantar; chapear escardar rozar; cosechar pizcar; escarbar cavar barbechar; tejer hilar " +
      "trenzar; coser bordar remendar; construir techar cercar; barrer asear; cazar pescar; labrar tallar afilar; " +
      "trabajar ayudar; empezar terminar",
    "por primera vez, por un jornal, en compañía, de madrugada, todo el día, en terreno ajeno, con esmero, " +
      "de mala gana, antes de las lluvias, por la orilla, para otro, a mano vuelta, en hileras, otra vez",
  ),
  motion: field(
    "ir venir llegar; caminar andar pasear; correr huir escapar; subir trepar; descender caer resbalar; entrar " +
      "salir asomarse; cruzar pasar atravesar; regresar volver; brincar saltar bailar; nadar flotar hundirse; volar " +
      "revolotear; rodar girar; arrastrarse gatear; sentarse agacharse hincarse; acostarse dormir descansar; " +
      "pararse esperar quedarse; cojear tropezar tambalearse",
    "despacio, de prisa, de noche, en el monte, por el camino, en el río, de lado, hacia atrás, en grupo, sin rumbo, " +
      "de repente, con una carga, detrás de otro, en la casa, a escondidas, con dificultad, a cada rato, lejos",
  ),
  speech: field(
    "hablar platicar decir; gritar llamar chiflar; cantar rezar; llorar gemir quejarse; reír sonreír burlarse; " +
      "preguntar contestar avisar; regañar insultar discutir; mentir engañar; pensar recordar soñar; mirar ver " +
      "espiar; oír escuchar entender; enseñar aprender aconsejar; enojarse pelear; asustarse temblar; toser " +
      "estornudar roncar; suspirar bostezar respirar; alegrarse jugar",
    "en voz baja, mucho, sin motivo, de noche, delante de la gente, a solas, con respeto, a cada rato, de lejos, " +
      "entre sí, por costumbre, como un niño, de repente, en la fiesta, por otra persona, sin parar",
  ),
} satisfies Record<string, Field>;

export const ADJECTIVES = field(
  "grande grueso ancho; chico delgado angosto; largo alto; corto bajo chaparro; rojo colorado rosado; amarillo " +
    "anaranjado pálido; verde azul morado; negro oscuro moreno; blanco gris cenizo; duro tieso macizo; blando suave " +
    "aguado; liso resbaloso brillante; áspero rasposo arrugado; mojado húmedo; seco marchito; caliente tibio; frío " +
    "fresco; sucio manchado tiznado; limpio claro; torcido chueco encorvado; derecho parejo plano; redondo abultado " +
    "hinchado; puntiagudo filoso; pesado apretado; ligero flojo hueco; peludo lanudo; pelón desnudo; roto rajado " +
    "agujerado; podrido apestoso agrio; pegajoso grasoso; pinto rayado; débil cansado entumido",
  "por dentro, por fuera, en la punta, en partes, de un lado, por el sol, por el uso, de nacimiento, en extremo, " +
    "(la ropa), (la fruta), (un palo), (el terreno), (una persona), (un animal), a medias",
);

/** Each prefix, in the proto-language's sounds, with the parts of the body that it names. */
export const BODY_PREFIXES: Record<string, string[]> = {
  laka: ["la cara", "los ojos"],
  ak: ["la cabeza", "la coronilla"],
  maka: ["la mano", "los dedos"],
  kiɬ: ["la boca", "los labios"],
  tuː: ["los pies", "la planta del pie"],
  paː: ["la barriga", "la cintura"],
  aqa: ["la oreja", "las orejas"],
  piʃ: ["la garganta", "la nuca"],
  ʧaː: ["la pierna", "la espinilla"],
  kinka: ["la nariz", "la punta"],
};
