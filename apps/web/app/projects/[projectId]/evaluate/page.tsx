export { EvaluateScreen as default } from "@/features/evaluate/evaluate-screen";
