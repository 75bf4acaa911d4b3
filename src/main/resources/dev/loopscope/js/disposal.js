// The classes of explicit resource management, which V8 has and GraalJS lacks.
(() => {
  "use strict";

  /** @param {object} owner @param {PropertyKey} key @param {unknown} value */
  const hide = (owner, key, value) => Object.defineProperty(owner, key, { value, writable: true, configurable: true });

  class SuppressedError extends Error {
    /** @param {unknown} error @param {unknown} suppressed @param {string} [message] */
    constructor(error, suppressed, message) {
      super(message);
      hide(this, "error", error);
      hide(this, "suppressed", suppressed);
    }
  }
  hide(SuppressedError.prototype, "name", "SuppressedError");

  /** @type {WeakMap<object, Array<() => unknown> | null>} What each stack has to do; null once it is disposed. */
  const pending = new WeakMap();

  /** @param {any} stack @param {string} method */
  function stepsOf(stack, method) {
    const steps = pending.get(stack);
    const name = stack[Symbol.toStringTag];
    if (!steps) throw new ReferenceError(`Cannot call ${name}.prototype.${method} on an already-disposed DisposableStack`);
    return steps;
  }

  /** @param {object} stack @returns {Array<() => unknown>} its steps, last first */
  function take(stack) {
    const steps = pending.get(stack) ?? [];
    pending.set(stack, null);
    return steps.reverse();
  }

  /** @param {any} value @param {string} name */
  function callable(value, name) {
    if (typeof value !== "function") throw new TypeError(`${name} is not a function`);
    return value;
  }

  /** @param {unknown[]} errors */
  function throwAny(errors) {
    if (errors.length === 0) return;
    throw errors.reduce((earlier, later) => new SuppressedError(later, earlier, "An error was suppressed during disposal"));
  }

  /** @param {any} Stack @param {symbol} key @param {Function} dispose */
  function complete(Stack, key, dispose) {
    const shared = {
      get disposed() {
        return pending.get(this) === null;
      },
      /** @param {any} value */
      use(value) {
        const steps = stepsOf(this, "use");
        if (value == null) return value;
        const method = callable(value[key] ?? value[Symbol.dispose], key.toString());
        steps.push(() => method.call(value));
        return value;
      },
      /** @param {unknown} value @param {Function} release */
      adopt(value, release) {
        stepsOf(this, "adopt").push(callable(release, String(release)).bind(undefined, value));
        return value;
      },
      /** @param {Function} release */
      defer(release) {
        stepsOf(this, "defer").push(callable(release, String(release)));
      },
      move() {
        const moved = new Stack();
        pending.set(moved, stepsOf(this, "move"));
        pending.set(this, null);
        return moved;
      },
    };
    for (const [name, member] of Object.entries(Object.getOwnPropertyDescriptors(shared))) {
      Object.defineProperty(Stack.prototype, name, { ...member, enumerable: false });
    }
    hide(Stack.prototype, key, dispose);
    hide(Stack.prototype, Symbol.toStringTag, Stack.name);
  }

  class DisposableStack {
    constructor() {
      pending.set(this, []);
    }

    dispose() {
      const errors = [];
      for (const step of take(this)) {
        try {
          step();
        } catch (error) {
          errors.push(error);
        }
      }
      throwAny(errors);
    }
  }

  class AsyncDisposableStack {
    constructor() {
      pending.set(this, []);
    }

    async disposeAsync() {
      const errors = [];
      for (const step of take(this)) {
        try {
          await step();
        } catch (error) {
          errors.push(error);
        }
      }
      throwAny(errors);
    }
  }

  complete(DisposableStack, Symbol.dispose, DisposableStack.prototype.dispose);
  complete(AsyncDisposableStack, Symbol.asyncDispose, AsyncDisposableStack.prototype.disposeAsync);
  return { SuppressedError, DisposableStack, AsyncDisposableStack };
})();
