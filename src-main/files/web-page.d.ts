/** The player as a browser runs it. scripts/web-page.mjs makes this module during the build. */
declare module 'virtual:web-page' {
  const page: { readonly script: string; readonly style: string };
  export default page;
}
