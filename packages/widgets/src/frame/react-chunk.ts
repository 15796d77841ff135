// The loader asks for React's chunk by this. Importing React itself, which is CommonJS, would have
// the loader wait a round trip for the bundler's helpers.
export { createRoot } from 'react-dom/client';
