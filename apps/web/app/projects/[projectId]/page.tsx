export { Overview as default } from "@/features/projects/overview";
