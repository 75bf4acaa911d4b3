class InsufficientFunds extends Error {
  constructor(missing) {
    super(`Short by ${missing}`);
    this.name = "InsufficientFunds";
    this.missing = missing;
  }
}
class Account {
  static #opened = 0;
  #balance;
  constructor(owner, balance) {
    this.id = ++Account.#opened;
    this.owner = owner;
    this.#balance = balance;
  }
  withdraw(amount) {
    if (amount > this.#balance) throw new InsufficientFunds(amount - this.#balance);
    this.#balance -= amount;
  }
  toString() {
    return `${this.owner}: ${this.#balance}`;
  }
}
const account = new Account("savings", 1000);
try {
  while (true) account.withdraw(15);
} catch (error) {
  console.log(`${error}`, error instanceof Error, { ...error });
} finally {
  console.log(account, "" + account);
  console.log("%s", account);
}
