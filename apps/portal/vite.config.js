import { appSettings } from '../../scripts/app-settings.js';

export default appSettings('portal');
