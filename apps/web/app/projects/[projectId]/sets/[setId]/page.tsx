export { SetScreen as default } from "@/features/set-page/set-screen";
