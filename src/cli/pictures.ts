// The build makes a bundle of this file, which has classes of its own. So pass it plain data only.
export { renderImage } from '../api/svg';
