import { css, html, LitElement, render } from "lit";
import { parcels } from "../shared.jsx";

class ParcelRow extends LitElement {
  static properties = { parcel: {} };
  static styles = css`:host { display: flex; gap: 8px } b { color: teal }`;
  render() {
    return html`<b>${this.parcel.name}</b><span title=${this.parcel.town}>${this.parcel.grams} g</span>`;
  }
}
customElements.define("parcel-row", ParcelRow);

export default (element) => (round) =>
  render(parcels(700, round).map((parcel) => html`<parcel-row .parcel=${parcel}></parcel-row>`), element);
