import { appSettings } from '../../scripts/app-settings.js';

export default appSettings('travel-site');
