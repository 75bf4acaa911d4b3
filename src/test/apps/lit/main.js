import { css, html, LitElement } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { repeat } from "lit/directives/repeat.js";
import { until } from "lit/directives/until.js";

class StarRating extends LitElement {
  static formAssociated = true;
  static properties = { value: { type: Number, reflect: true } };
  static styles = css`
    :host {
      display: inline-flex;
    }
    span {
      width: 24px;
      height: 24px;
      background: gray;
    }
    .lit {
      background: gold;
    }
  `;
  #internals = this.attachInternals();

  constructor() {
    super();
    this.value = 0;
    this.#internals.role = "slider";
    this.addEventListener("keydown", (event) => (this.value += event.key === "ArrowRight" ? 1 : 0));
  }

  formResetCallback() {
    this.value = 0;
  }

  updated() {
    this.#internals.setFormValue(String(this.value));
    console.log(`${this.value} stars, ${this.offsetWidth} px wide`);
  }

  render() {
    return [1, 2, 3, 4, 5].map(
      (star) => html`<span class=${classMap({ lit: star <= this.value })} @click=${() => (this.value = star)}></span>`,
    );
  }
}

class ReviewList extends LitElement {
  static properties = { reviews: { state: true } };
  static styles = css`
    :host {
      display: block;
    }
    ::slotted(h2) {
      color: teal;
    }
  `;
  #note = new Promise((resolve) => setTimeout(resolve, 50, "Best first"));

  constructor() {
    super();
    this.reviews = [{ id: 0, stars: 2 }];
  }

  #onHeading({ target }) {
    const [heading] = target.assignedElements();
    console.log(`${heading.textContent} in ${getComputedStyle(heading).color}`);
  }

  render() {
    const sorted = this.reviews.toSorted((a, b) => b.stars - a.stars);
    return html`
      <slot name="heading" @slotchange=${this.#onHeading}></slot>
      <p>${until(this.#note, "Loading")}</p>
      <ol>
        ${repeat(
          sorted,
          (review) => review.id,
          (review) => html`<li>${review.stars} stars</li>`,
        )}
      </ol>
    `;
  }
}

customElements.define("star-rating", StarRating);
customElements.define("review-list", ReviewList);

document.querySelector("#review").addEventListener("submit", (event) => {
  event.preventDefault();
  const list = document.querySelector("review-list");
  list.reviews = [...list.reviews, { id: list.reviews.length, stars: Number(new FormData(event.target).get("stars")) }];
  event.target.reset();
});
