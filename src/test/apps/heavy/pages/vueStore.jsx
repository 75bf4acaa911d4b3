import { computed, createApp, h, reactive, watch } from "vue";
import { parcels } from "../shared.jsx";

export default (element) => {
  const store = reactive({ all: parcels(4000, 0), saves: 0 });
  const total = computed(() => store.all.filter(({ grams }) => grams > 99).reduce((sum, { grams }) => sum + grams, 0));
  watch(() => store.all, () => store.saves++, { deep: true });
  createApp(() => h("p", `${total.value} g, saved ${store.saves} times`)).mount(element);
  return () => store.all.forEach((parcel) => parcel.grams++);
};
