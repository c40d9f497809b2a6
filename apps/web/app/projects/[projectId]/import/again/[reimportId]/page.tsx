export { PlanScreen as default } from "@/features/reimport/plan-screen";
