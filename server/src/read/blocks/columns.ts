import { type Scope, fieldOf } from "../../questions/fields";
import type { BlockForm } from "./opener";
import { type BlockRow, columnOf, hasColon, keyColumnOf, scopesIn } from "./rows";

/** Where the other rows suggest that a row should start. */
export class Columns {
  private readonly scopes: Scope[];

  constructor(
    readonly rows: readonly BlockRow[],
    readonly form: BlockForm,
  ) {
    this.scopes = scopesIn(form);
  }

  /** The parts of the block that have a field of the row's name. */
  scopesOf(row: BlockRow | undefined): Scope[] {
    return this.scopes.filter((scope) => fieldOf(scope, row?.key?.toLowerCase() ?? ""));
  }

  beside(row: BlockRow, step: number): BlockRow | undefined {
    return this.rows[this.rows.indexOf(row) + step];
  }

  ofDash(row: BlockRow): number[] {
    const [above, below] = [this.beside(row, -1), this.beside(row, 1)];
    const underIt = below && !below.dash && !this.scopesOf(below).includes(this.form) ? [columnOf(below) - 2] : [];
    const siblings = this.nearest(row, ({ dash }) => dash !== "").map(columnOf);
    return [...siblings, ...underIt, ...(above?.value === "" ? [keyColumnOf(above) + 2] : [])];
  }

  ofKey(row: BlockRow): number[] {
    const own = this.scopesOf(row);
    const siblings = (own.length > 0 ? own : this.scopes).flatMap((scope) =>
      this.nearest(row, (other) => this.scopesOf(other).join() === scope),
    );
    // An unknown key may belong to a field that holds a mapping of its own.
    const neighbours = own.length > 0 ? [] : this.nearest(row, ({ key }) => key !== undefined);
    const above = this.beside(row, -1);
    const under = own.length === 0 && above?.value === "" ? [keyColumnOf(above) + 2] : [];
    return [...[...siblings, ...neighbours].map(keyColumnOf), ...under];
  }

  ofText(row: BlockRow): number[] {
    const [owner] = this.nearest(row, hasColon);
    const siblings = [this.beside(row, -1), this.beside(row, 1)].flatMap((other) =>
      other && !other.dash && !hasColon(other) ? other : [],
    );
    return owner ? [...siblings.map(columnOf), keyColumnOf(owner) + 2] : [];
  }

  private nearest(row: BlockRow, fits: (other: BlockRow) => boolean): BlockRow[] {
    const index = this.rows.indexOf(row);
    return [this.rows.slice(0, index).reverse(), this.rows.slice(index + 1)].flatMap((side) => side.find(fits) ?? []);
  }
}
