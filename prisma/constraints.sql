-- What Prisma's schema language cannot say.

CREATE UNIQUE INDEX "Layer_one_shared" ON "Layer" ("projectId") WHERE "shared";
CREATE UNIQUE INDEX "Run_one_active" ON "Run" ("projectId") WHERE "status" IN ('queued', 'running');

-- Artifacts are typed arrays that live for seconds; compressing them costs more than writing them.
ALTER TABLE "Artifact" ALTER COLUMN "bytes" SET STORAGE EXTERNAL;
ALTER TABLE "ExportChunk" ALTER COLUMN "bytes" SET STORAGE EXTERNAL;
