import { type Field, field } from "./field";

const ANIMAL =
  "grande, de monte, de color oscuro, de color claro, de tierra caliente, de la sierra, de gran tamaño, " +
  "de tamaño pequeño, silvestre, con manchas, con rayas, que sale de noche, que vive en el cafetal, que daña la milpa, " +
  "que vive cerca del río, que anuncia la lluvia, comestible, de color café, de cabeza roja, que anda en grupo";
const PLANT =
  "silvestre, de monte, de hoja ancha, de hoja menuda, de flor blanca, de flor amarilla, de flor morada, medicinal, " +
  "comestible, con espinas, de tierra fría, de tierra caliente, que crece junto al agua, que se da en la milpa, " +
  "de olor fuerte, verde, que se usa en el altar, de temporal, de sabor amargo, que sirve para la tos";
const THING =
  "grande, de uso diario, de tamaño pequeño, para la fiesta, de los abuelos, que se hace a mano, con adornos, " +
  "para el trabajo, que ya no sirve, que se compra en la plaza, de niño, para el viaje, de color, sin terminar, " +
  "que se guarda en el tapanco, de buena calidad, para la boda, de repuesto";
const FOOD =
  "con chile, con sal, dulce, de fiesta, del día anterior, para la ofrenda, con frijol, caliente, sin sal, " +
  "para llevar al campo, con hierbas, de maíz nuevo, con ajonjolí, para el enfermo, con panela, de Todos Santos";
const PERSON =
  "del pueblo, de otro lugar, mayor, joven, de respeto, de la sierra, pobre, de la costa, que vive lejos, " +
  "de confianza, sin familia, que ya murió, que habla castellano, principal, de la misma edad";
const BODY =
  "de una persona, de un animal, de un niño, de un anciano, de un ave, del puerco, del venado, del lado derecho, " +
  "del lado izquierdo, grande, con una herida, con hinchazón, de un difunto, de un recién nacido";
const LAND =
  "grande, cerca del pueblo, en el monte, junto al camino, en la sierra, de poca extensión, donde hay piedras, " +
  "en tiempo de lluvias, en tiempo de secas, al pie del cerro, donde espantan, al otro lado del río, sin dueño";
const WEATHER =
  "fuerte, de la mañana, de la tarde, de la noche, que viene del mar, que dura varios días, de invierno, " +
  "que daña la siembra, leve, que llega de repente, de mayo, en la sierra";
const TROUBLE =
  "fuerte, leve, de los niños, que no se quita, que da de noche, por brujería, que dura poco, de los ancianos, " +
  "por el frío, que llega de repente, después del parto, por el trabajo";
const CUSTOM =
  "de los antiguos, del pueblo, de la boda, de Todos Santos, para pedir lluvia, de la cosecha, del carnaval, " +
  "entre compadres, de los niños, para los difuntos, de año nuevo, en secreto";

export const NOUNS = {
  animals: field(
    "perro coyote zorra; tigre tigrillo puma; venado temazate; conejo liebre; ratón rata tuza; ardilla marta; " +
      "tlacuache zorrillo comadreja; tejón mapache; armadillo puercoespín; jabalí puerco; mono chango; murciélago " +
      "vampiro; pájaro ave; zopilote gavilán águila; tecolote lechuza búho; paloma tórtola codorniz; guajolote " +
      "chachalaca faisán; loro perico cotorra; colibrí chuparrosa; garza pato; zanate tordo cuervo; golondrina " +
      "calandria jilguero; víbora culebra coralillo nauyaca; lagartija iguana lagarto; sapo rana renacuajo; tortuga " +
      "galápago; pez pescado mojarra bagre; camarón acamaya cangrejo; caracol babosa; hormiga arriera comején; " +
      "abeja avispa abejorro; mosca mosquito zancudo tábano; piojo pulga garrapata liendre; araña alacrán " +
      "tarántula; gusano lombriz oruga; mariposa polilla luciérnaga; grillo chapulín chicharra; escarabajo " +
      "cucaracha gorgojo",
    ANIMAL,
  ),
  plants: field(
    "árbol palo arbusto; cedro caoba ceiba; encino roble; pino ocote; jonote chalahuite chaca; palma coyol palmilla; " +
      "carrizo otate tarro caña; bejuco enredadera; hierba zacate pasto maleza; helecho musgo; hongo moho; maíz " +
      "elote mazorca jilote; frijol ejote haba; calabaza chayote pipián; chile chiltepín; tomate jitomate; camote " +
      "yuca jícama; quelite verdolaga quintonil; aguacate pagua; zapote mamey chicozapote; guayaba capulín ciruela " +
      "jobo; plátano papaya piña anona; vainilla orquídea; algodón pochote; tabaco toloache; maguey nopal pitahaya; " +
      "flor cempasúchil dalia; epazote hierbabuena acuyo; ortiga zarza; cacao pimienta achiote; guaje cacahuate",
    PLANT,
  ),
  things: field(
    "olla cazuela cántaro tinaja; comal brasero fogón; metate molcajete mortero; jícara tecomate batea; canasta " +
      "cesto chiquihuite huacal; morral bolsa ayate; red atarraya nasa; anzuelo arpón trampa; mecate cuerda lazo " +
      "mecapal; hilo madeja ovillo; telar malacate huso; petate estera; cuna hamaca; banco asiento; escoba cepillo; " +
      "coa estaca bastón; hacha cuña mazo; flecha arco honda; tambor flauta sonaja; máscara corona penacho; collar " +
      "arete anillo; falda enagua faja; blusa huipil quexquémetl; cobija manta trapo; huarache sandalia; casa choza " +
      "troje; techo viga horcón; pared cerca corral; puerta tranca; escalera puente andamio; canoa balsa remo; " +
      "antorcha incensario; juguete trompo muñeca",
    THING,
  ),
  foods: field(
    "tortilla gordita totopo; tamal bocol; atole pozol pinole; masa nixtamal; caldo sopa guisado; salsa mole; carne " +
      "cecina chicharrón; huevo yema; miel jarabe; comida almuerzo cena bastimento; bebida pulque tepache refino",
    FOOD,
  ),
  people: field(
    "hombre señor varón; mujer señora; niño muchacho criatura; niña muchacha; abuelo anciano; abuela anciana; padre " +
      "padrastro; madre madrastra; hermano primo; hermana prima; tío sobrino; tía sobrina; suegro yerno cuñado; " +
      "suegra nuera cuñada; esposo novio; esposa novia; nieto bisnieto; viuda huérfano; amigo compañero vecino; " +
      "curandero brujo adivino; partera curandera; jefe juez topil; peón ayudante mensajero; danzante músico; " +
      "cazador pescador; alfarera tejedora; ladrón enemigo",
    PERSON,
  ),
  body: field(
    "cabeza cráneo coronilla; cabello pelo vello; cara frente mejilla; ojo párpado pestaña ceja; nariz hocico; " +
      "oreja oído; boca labio; diente muela colmillo encía; lengua paladar; cuello garganta nuca; hombro brazo " +
      "codo; mano muñeca puño; dedo uña; pecho costilla; espalda cintura cadera; barriga estómago ombligo; pierna " +
      "muslo rodilla; pie talón tobillo; corazón pulmón; hígado riñón hiel; tripa vejiga; hueso tuétano; piel cuero; " +
      "sangre vena nervio; saliva sudor lágrima",
    BODY,
  ),
  land: field(
    "cerro loma cumbre; barranca cañada ladera; cueva hoyo sótano; río arroyo; manantial pozo poza; laguna charco " +
      "pantano; cascada corriente remolino; piedra peña laja; arena grava; lodo barro tierra; polvo ceniza carbón; " +
      "camino vereda atajo; milpa parcela huerta; selva bosque acahual; llano potrero; ranchería caserío; lumbre " +
      "humo brasa",
    LAND,
  ),
  weather: field(
    "lluvia llovizna aguacero; viento aire norte; nube neblina; rayo trueno relámpago; granizo helada escarcha; " +
      "rocío sereno; calor bochorno sequía; luz resplandor; sombra oscuridad; temblor derrumbe; creciente inundación",
    WEATHER,
  ),
  troubles: field(
    "dolor ardor punzada; calentura fiebre escalofrío; tos catarro ronquera; diarrea vómito empacho; grano llaga " +
      "sarna; comezón roncha; susto espanto miedo; tristeza pena llanto; coraje envidia; cansancio sueño mareo; " +
      "hambre sed; calambre reuma",
    TROUBLE,
  ),
  customs: field(
    "danza baile son; canto rezo; cuento historia plática; palabra consejo saludo; ofrenda regalo promesa; faena " +
      "tarea cargo; reunión convite; juego broma adivinanza; costumbre ceremonia limpia; deuda pago trueque",
    CUSTOM,
  ),
} satisfies Record<string, Field>;

/** Spanish nouns, each with the sounds in which it is borrowed. */
export const LOANS: Field[] = [
  field(
    "caballo=kawaju; burro=puɾu; mula=muːla; vaca=waːkaʃ; toro=tuːɾu; borrego=puɾiku; chivo=ʧiːwu; gato=kaːtu; " +
      "cochino=kuʧinu; gallo=kaːju; pollo=puːju; becerro=pisiɾu; yegua=jiːwa; ganso=kansu; pichón=piʧun; " +
      "buey=wijiʃ; macho=maːʧu; potro=putɾu; gallina=kajina; oveja=uwiʃa; cabra=kaːpɾa; león=lijun; canario=kanaɾju",
    ANIMAL,
  ),
  field(
    "naranja=laːʃaʃ; limón=limuːniʃ; lima=liːma; mango=manku; café=kapih; arroz=aɾus; trigo=tɾiːku; ajo=aːʃuʃ; " +
      "cebolla=siwuja; cilantro=kulantu; durazno=tuɾasnu; manzana=mansana; sandía=ʃantija; melón=milun; " +
      "rosa=ɾuːsa; canela=kanila; ruda=ɾuːta; col=kuːliʃ; rábano=ɾawanu; granada=kɾanata; garbanzo=kaɾwansu; " +
      "haba=aːwaʃ; lenteja=lantiʃa; lechuga=liʧuka; pepino=pipinu; higo=iːkuʃ; pera=piːɾa; uva=uːwaʃ; coco=kuːku; " +
      "toronja=tuɾunha; tamarindo=tamaɾintu; romero=ɾumiɾu; albahaca=alwaka; comino=kuminu; clavel=klawil; " +
      "laurel=lawɾil; perejil=piɾihil; cebada=siwata; mostaza=muʃtasa",
    PLANT,
  ),
  field(
    "mesa=miːsa; silla=ʃiːla; cama=kaːma; cuchillo=kuʧiːlu; machete=maʧiːta; cuchara=kuʧaɾa; plato=platu; " +
      "taza=taːsa; vaso=waːsu; botella=putija; tijeras=tiʃiɾas; aguja=akuːʃa; camisa=kamiʃa; calzón=kalsun; " +
      "pañuelo=panjuwilu; zapato=sapatu; sombrero=sumpɾiɾu; jabón=ʃapuːn; espejo=ispihu; candela=kantiːla; " +
      "campana=kampana; cruz=kuɾus; libro=liːpɾu; papel=papil; llave=jaːwi; clavo=klawu; martillo=maɾtiju; " +
      "pala=paːla; costal=kuʃtal; caja=kaːʃa; guitarra=kitaɾa; violín=wijulin; escopeta=iskupita; carro=kaːɾu; " +
      "ventana=wintana; cubeta=kuwita; cadena=katina; molino=mulinu; botón=putun; peine=pijni; rebozo=ɾiwusu; " +
      "azadón=asatun; arado=aɾatu; serrucho=siɾuʧu; navaja=nawaʃa; alambre=alampɾi; candado=kantatu; " +
      "barril=waɾil; sartén=saɾtin; jarro=ʃaːɾu; lata=laːta; plancha=planʧa; colchón=kulʧun; almohada=almuwata; " +
      "sábana=sawana; toalla=tuwaja; pantalón=pantalun; chaleco=ʧaliku; bota=wuːta; listón=listun; reloj=ɾiluh; " +
      "lápiz=lapis; cuaderno=kwatiɾnu; carta=kaɾta; bandera=wantiɾa; cohete=kwiːti; cerillo=siɾiju; " +
      "lámpara=lampaɾa; teja=tiːʃa; ladrillo=latɾiju; tabla=tapla; baúl=wawul; trapiche=tɾapiʧi; arpa=aːɾpa",
    THING,
  ),
  field(
    "pan=paːn; queso=kiːʃu; leche=liːʧi; manteca=mantika; azúcar=asukaɾ; vino=wiːnu; aceite=asijti; harina=aɾina; " +
      "galleta=kajita; chorizo=ʧuɾisu; fideo=pitiju",
    FOOD,
  ),
  field(
    "compadre=kumpaɾi; comadre=kumaɾi; padrino=patɾinu; cura=kuːɾa; maestro=majistɾu; doctor=tuktuɾ; " +
      "soldado=sultatu; patrón=patɾun; mayordomo=majuɾtumu; fiscal=piskal; arriero=aɾijiɾu; albañil=alwanil; " +
      "madrina=matɾina; sacristán=sakɾistan; presidente=pɾisitinti; policía=pulisija; herrero=iɾiɾu; " +
      "carpintero=kaɾpintiɾu; panadero=panatiɾu; vaquero=wakiɾu; chofer=ʧupiɾ; testigo=tistiku",
    PERSON,
  ),
  field(
    "misa=miːʃa; fiesta=pijista; rosario=ɾusaɾju; bautizo=pawtisu; novena=nuwina; posada=pusata; feria=piɾja",
    CUSTOM,
  ),
];
