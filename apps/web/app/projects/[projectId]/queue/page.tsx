export { QueueScreen as default } from "@/features/queue/queue-screen";
