import { type Mapping, ROLE_LABELS, ROLES, type Role } from "@etymon/formats/options";
import type { TablePreview } from "@etymon/formats/reading";
import { Select } from "@/ui/fields";
import { useLocale, useMessages } from "@/ui/locale";
import { SmallTable } from "@/ui/small-table";
import { messages } from "./messages";

const SHOWN_ROWS = 5;

/** A role that only one column can have leaves the column that had it. */
function withRole({ headerLine, roles }: Mapping, column: number, role: Role | null): Mapping {
  const kept = (other: Role | null) => (other === role && role !== "gloss" ? null : other);
  return { headerLine, roles: roles.map((other, i) => (i === column ? role : kept(other))) };
}

/** The file's first rows, with a choice above each column of what it holds. */
export function ColumnMapping({ table, onChange }: { table: TablePreview; onChange(mapping: Mapping): void }) {
  const t = useMessages(messages);
  const locale = useLocale();
  const { header, rows, mapping } = table;
  const columns = header.map((name, column) => (
    <div key={name}>
      {" "}
      <div className="mb-1 max-w-48 truncate">{name}</div>
      <Select
        aria-label={t.roleOf(name)}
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
    </div>
  ));
  return (
    <SmallTable columns={columns}>
      {rows.slice(0, SHOWN_ROWS).map(({ line, cells }) => (
        <tr key={line} className="font-serif text-[15px]">
          {header.map((name, column) => (
            <td key={name} className={`max-w-64 truncate ${mapping.roles[column] ? "" : "text-muted"}`}>
              {cells[column]}
            </td>
          ))}
        </tr>
      ))}
    </SmallTable>
  );
}
