import { defineConfig } from "prisma/config";

export default defineConfig({
  schema: "prisma/schema.prisma",
  migrations: { path: "prisma/migrations" },
  // Comparing an empty database with the schema connects to nothing, yet prints nothing unless it has an address.
  datasource: { url: process.env.DATABASE_URL || "postgresql://localhost/etymon" },
});
