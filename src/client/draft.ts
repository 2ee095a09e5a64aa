/** A command put together at run time, from a form or an action's `example`. Only the server checks it. */
export class Draft {
  readonly #fields: object;

  constructor(fields: object) {
    this.#fields = fields;
  }

  toJSON(): object {
    return this.#fields;
  }
}
