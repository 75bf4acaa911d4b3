import { createApp, h, ref } from "vue";
import { parcels } from "../shared.jsx";

const Row = {
  props: ["parcel"],
  setup: (props) => () => h("li", { class: { heavy: props.parcel.grams > 2500 } }, [h("b", props.parcel.name), ` ${props.parcel.grams} g`]),
};

export default (element) => {
  const all = ref(parcels(10, 0));
  createApp(() => all.value.map((parcel) => h(Row, { key: parcel.id, parcel }))).mount(element);
  return (round) => (all.value = parcels(900, round));
};
