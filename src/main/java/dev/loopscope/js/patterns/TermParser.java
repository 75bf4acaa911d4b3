package dev.loopscope.js.patterns;

import dev.loopscope.js.patterns.Step.Op;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;
import org.graalvm.shadowed.com.ibm.icu.text.UnicodeSet;

/** Parses a pattern that the engine has already found valid. */
final class TermParser {
    /** Groups that are nested deeper are read as if they were not there, so that no pattern overflows the stack. */
    private static final int MAX_DEPTH = 100;

    final BitSet referenced = new BitSet();

    /** The groups so far that lie in no other, and so are never cleared by a loop or kept by a look. */
    private final BitSet outermost = new BitSet();

    private final Reader reader;
    private final Map<String, Integer> names = new HashMap<>(0);
    private final int groupCount;
    private final boolean hasNames;
    private final List<String> referencedNames = new ArrayList<>(0);
    private String flags;
    private int groups;
    private int depth;

    /** @param groupCount how many groups capture, which decides what {@code \8} means */
    TermParser(Reader reader, String flags, int groupCount) {
        this.reader = reader;
        this.flags = flags;
        this.groupCount = groupCount;
        this.hasNames = reader.source.contains("(?<");
    }

    Term parse() {
        List<Term> parts = new ArrayList<>(1);
        do {
            parts.add(choice());
        } while (reader.take(")"));
        referencedNames.forEach(name -> referenced.set(names.getOrDefault(name, 0)));
        return Term.sequence(parts);
    }

    private Term choice() {
        List<Term> options = new ArrayList<>(1);
        do {
            List<Term> terms = new ArrayList<>();
            while (!reader.ended() && reader.peek() != '|' && reader.peek() != ')') {
                terms.add(quantified(atom()));
            }
            options.add(Term.sequence(terms));
        } while (reader.take("|"));
        return Term.choice(options);
    }

    private Term quantified(Term atom) {
        int start = reader.at;
        if (reader.take("*") || reader.take("+")) {
            return atom.repeated(reader.source.charAt(start) == '+' ? 1 : 0, Term.UNBOUNDED, reader.take("?"));
        }
        if (reader.take("?")) {
            return atom.repeated(0, 1, reader.take("?"));
        }
        int least = reader.take("{") ? reader.number(10, Term.UNBOUNDED) : -1;
        int most = least >= 0 && reader.take(",") ? reader.number(10, Term.UNBOUNDED) : least;
        if (least >= 0 && reader.take("}")) {
            return atom.repeated(least, most < 0 ? Term.UNBOUNDED : most, reader.take("?"));
        }
        reader.at = start;
        return atom;
    }

    private Term atom() {
        if (reader.take("(")) {
            return group();
        } else if (reader.take("[")) {
            boolean negated = reader.take("^");
            return Term.character(new CharClass(reader.members(), has('i'), negated));
        } else if (reader.take(".")) {
            return Term.character(has('s') ? CharClass.ANY : CharClass.DOT);
        } else if (reader.take("^")) {
            return Term.assertion(has('m') ? Op.LINE_START : Op.START, false);
        } else if (reader.take("$")) {
            return Term.assertion(has('m') ? Op.LINE_END : Op.END, false);
        }
        return reader.peek() == '\\' ? escape() : literal();
    }

    private Term literal() {
        return Term.character(new CharClass(reader.character(), has('i')));
    }

    private Term escape() {
        int start = reader.at;
        if (reader.take("\\b") || reader.take("\\B")) {
            return Term.assertion(Op.WORD_BOUNDARY, reader.source.charAt(start + 1) == 'B');
        }
        UnicodeSet shorthand = reader.shorthand();
        if (shorthand != null) {
            return Term.character(new CharClass(shorthand, false, false));
        }
        if (hasNames && reader.source.indexOf('>', start) > 0 && reader.take("\\k<")) {
            String name = reader.until('>');
            referencedNames.add(name);
            reader.approximate = true;
            return backreference(() -> names.getOrDefault(name, 0));
        }
        reader.at++;
        int group = reader.peek() == '0' ? -1 : reader.number(10, Term.UNBOUNDED);
        if (group > 0 && group <= groupCount) {
            referenced.set(group);
            reader.approximate |= !outermost.get(group) || reader.unicode;
            return backreference(() -> group);
        }
        reader.at = start;
        return literal();
    }

    /** A loop does not clear its groups here. */
    private Term backreference(IntSupplier group) {
        boolean ignoresCase = has('i');
        return Term.backreference((linker, next) -> {
            Step step = linker.onRegister(Op.BACKREFERENCE, 2 * group.getAsInt(), next);
            step.ignoresCase = ignoresCase;
            return step;
        });
    }

    private Term group() {
        int start = reader.at;
        if (reader.take("?=") || reader.take("?!") || reader.take("?<=") || reader.take("?<!")) {
            boolean behind = reader.at - start == 3;
            boolean negative = reader.source.charAt(reader.at - 1) == '!';
            return body().lookedAt(behind, negative);
        }
        if (reader.take("?<")) {
            names.put(reader.until('>'), groups + 1);
        } else if (reader.take("?")) {
            return modified(reader.until(':'));
        }
        int group = ++groups;
        Term body = body();
        outermost.set(group, depth == 0);
        return body.captured(group);
    }

    private Term modified(String modifiers) {
        String outer = flags;
        boolean adds = true;
        for (int i = 0; i < modifiers.length(); i++) {
            char modifier = modifiers.charAt(i);
            adds &= modifier != '-';
            flags = adds ? flags + modifier : flags.replace(modifier, ' ');
        }
        Term body = body();
        flags = outer;
        return body;
    }

    private Term body() {
        if (depth >= MAX_DEPTH) {
            reader.approximate = true;
            return Term.sequence(List.of());
        }
        depth++;
        Term body = choice();
        depth--;
        reader.take(")");
        return body;
    }

    private boolean has(char flag) {
        return flags.indexOf(flag) >= 0;
    }
}
