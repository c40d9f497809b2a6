import { isRepeatable, isWide, type Mapping, ROLE_LABELS, ROLES, type Role } from "@etymon/formats/options";
import type { TablePreview } from "@etymon/formats/reading";
import clsx from "clsx";
import { Input, Select } from "@/ui/fields";
import { useLocale, useMessages } from "@/ui/locale";
import { SmallTable } from "@/ui/small-table";
import { messages } from "./messages";

const SHOWN_ROWS = 3;

/**
 * A role that only one column can have leaves the column that had it. So does "form" in a table with a language
 * column; in any other, a second column of forms is a second language.
 */
function withRole(mapping: Mapping, column: number, role: Role | null): Mapping {
  const isLong = role === "form" && mapping.roles.includes("language");
  const moves = role !== null && (isLong || !isRepeatable(role, mapping.roles));
  const roles = mapping.roles.map((other, i) => (i === column ? role : moves && other === role ? null : other));
  return { ...mapping, roles };
}

/** The file's first rows, with a choice above each column of what it holds. */
export function ColumnMapping({ table, onChange }: { table: TablePreview; onChange(mapping: Mapping): void }) {
  const t = useMessages(messages);
  const locale = useLocale();
  const { header, rows, mapping } = table;
  const wide = isWide(mapping.roles);
  const rename = (column: number, name: string) =>
    onChange({ ...mapping, languages: header.map((_, i) => (i === column ? name : (mapping.languages?.[i] ?? ""))) });

  const columns = header.map((name, column) => (
    <div key={name} className="grid w-38 grid-cols-1 gap-1">
      <div className="truncate" title={name}>
        {name}
      </div>
      <Select
        aria-label={t.roleOf(name)}
        className={clsx(!mapping.roles[column] && "text-muted!")}
        value={mapping.roles[column] ?? ""}
        onChange={({ target }) =>
          onChange(withRole(mapping, column, ROLES.find((role) => role === target.value) ?? null))
        }
      >
        <option value="">{t.otherField}</option>
        {ROLES.map((role) => (
          <option key={role} value={role}>
            {ROLE_LABELS[role][locale]}
          </option>
        ))}
      </Select>
      {wide && (
        <Input
          aria-label={t.languageOf(name)}
          className={clsx(mapping.roles[column] !== "form" && "invisible")}
          maxLength={200}
          placeholder={name}
          value={mapping.languages?.[column] ?? ""}
          onChange={({ target }) => rename(column, target.value)}
        />
      )}
    </div>
  ));
  return (
    <div className="grid grid-cols-1 gap-1">
      <p>
        <span className="font-medium">{t.mapping(header.length)}</span>{" "}
        {wide && <span className="text-muted">{t.wideHint}</span>}
      </p>
      <SmallTable columns={columns}>
        {rows.slice(0, SHOWN_ROWS).map(({ line, cells }) => (
          <tr key={line} className="font-serif text-[15px]">
            {header.map((name, column) => (
              <td key={name} className={clsx("max-w-40 truncate", !mapping.roles[column] && "text-muted")}>
                {cells[column]}
              </td>
            ))}
          </tr>
        ))}
      </SmallTable>
    </div>
  );
}
