<template>
  <NuxtRouteAnnouncer />
  <nav><NuxtLink id="home" to="/">Walks</NuxtLink></nav>
  <NuxtPage />
</template>

<style>
.page-enter-active,
.page-leave-active {
  transition: opacity 0.1s;
}
.page-enter-from,
.page-leave-to {
  opacity: 0;
}
</style>
