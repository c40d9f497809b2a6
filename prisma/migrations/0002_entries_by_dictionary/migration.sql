-- DropIndex
DROP INDEX "Entry_projectId_dictionaryId_idx";

-- CreateIndex
CREATE INDEX "Entry_dictionaryId_projectId_idx" ON "Entry"("dictionaryId", "projectId");

