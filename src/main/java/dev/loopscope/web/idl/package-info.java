/** <a href="https://webidl.spec.whatwg.org/">Web IDL</a>: dictionaries, sequences and iterables of pairs. */
@NullMarked
package dev.loopscope.web.idl;

import org.jspecify.annotations.NullMarked;
