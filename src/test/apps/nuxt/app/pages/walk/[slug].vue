<script setup>
const { slug } = useRoute().params;
const { data: walk } = await useAsyncData(slug, async () => walks.find((each) => each.slug === slug));
useHead({ title: walk.value.name });
const pace = ref("");
onMounted(() => console.log(`showing ${slug}`));
</script>

<template>
  <main>
    <h1>{{ walk.name }}</h1>
    <input id="pace" v-model.number="pace" placeholder="Minutes for each km" />
    <p v-if="pace">{{ pace * walk.km }} minutes</p>
  </main>
</template>

<style scoped>
h1 {
  color: darkgreen;
}
</style>
