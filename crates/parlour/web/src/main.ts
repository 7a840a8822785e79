import { mount } from 'svelte';
import App from './shell/App.svelte';
import './ui/base.css';

if (!document.querySelector('#too-old:not([hidden])')) mount(App, { target: document.body });
