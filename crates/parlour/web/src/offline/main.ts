/** The offline edition's entry point. The order matters: the page asks its host for things as it is mounted. */
import './setUp';
import '../main';
