import { defineMessages } from "@/ui/messages";

export const messages = defineMessages({
  en: {
    tagline: "Cognate sets from the dictionaries of related languages",
    signIn: "Sign in",
    signOut: "Sign out",
    name: "Your name",
    nameHint: "Shown beside your judgments.",
    email: "Email",
    emailHint: "Only for signing in; no mail is sent.",
    password: "Password",
    passwordHint: (least: number) => `At least ${least} characters.`,
    wrongPassword: "The email or the password is wrong.",
    tooManyTries: "Too many attempts. Wait a minute and try again.",
    noAccounts: "There is no account yet. Open the one-time link that Etymon printed in the terminal when it started.",
    firstAccount: "Create the first account",
    create: "Create account",
  },
  es: {
    tagline: "Conjuntos de cognados a partir de diccionarios de lenguas emparentadas",
    signIn: "Iniciar sesión",
    signOut: "Cerrar sesión",
    name: "Su nombre",
    nameHint: "Aparece junto a sus decisiones.",
    email: "Correo electrónico",
    emailHint: "Solo para iniciar sesión; no se envía ningún correo.",
    password: "Contraseña",
    passwordHint: (least) => `Al menos ${least} caracteres.`,
    wrongPassword: "El correo o la contraseña no son correctos.",
    tooManyTries: "Demasiados intentos. Espere un minuto y vuelva a intentarlo.",
    noAccounts:
      "Aún no hay ninguna cuenta. Abra el enlace de un solo uso que Etymon mostró en la terminal al arrancar.",
    firstAccount: "Cree la primera cuenta",
    create: "Crear cuenta",
  },
});
