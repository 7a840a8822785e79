import { mount } from 'svelte';
import App from './shell/App.svelte';
import './ui/base.css';
import { surviveTranslation } from './ui/translation';

surviveTranslation(document.body);
if (!document.querySelector('#too-old:not([hidden])')) mount(App, { target: document.body });
