<script setup>
useHead({ title: "Walks" });
const shortOnly = useState("shortOnly", () => false);
const shown = computed(() => walks.filter((walk) => !shortOnly.value || walk.km < 10));
onMounted(() => console.log(`${shown.value.length} walks`));
</script>

<template>
  <main>
    <label><input id="short" v-model="shortOnly" type="checkbox" /> Under 10 km</label>
    <ul>
      <li v-for="walk in shown" :key="walk.slug">
        <NuxtLink :to="`/walk/${walk.slug}`">{{ walk.name }}</NuxtLink>
      </li>
    </ul>
  </main>
</template>
