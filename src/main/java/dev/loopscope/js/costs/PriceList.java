package dev.loopscope.js.costs;

import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.runtime.JSRuntime;
import com.oracle.truffle.js.runtime.builtins.JSArrayObject;
import dev.loopscope.js.meter.Cost;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/**
 * The {@link Price} of each of the language's built-ins, by its exact name. {@code PriceListTest} fails on one that is
 * not here. Each line of a list of names gives a prefix, and the names that go with it.
 */
final class PriceList {
    static final Price INLINED = Price.free("V8 compiles it to a few instructions, which its statement pays for");

    private static final Set<String> CONSTRUCTED =
            Set.of("Map", "Set", "WeakMap", "WeakSet", "RegExp", "Proxy", "Date", "Function");
    private static final Set<String> OF_INTL = Set.of(
            "Collator",
            "DateTimeFormat",
            "DisplayNames",
            "DurationFormat",
            "ListFormat",
            "Locale",
            "NumberFormat",
            "PluralRules",
            "RelativeTimeFormat",
            "Segmenter");
    private static final Map<String, Price> PRICES = Map.copyOf(new PriceList().prices);

    private final Map<String, Price> prices = new HashMap<>();

    private PriceList() {
        ArrayPrices.addTo(this);
        SearchPrices.addTo(this);
        BufferPrices.addTo(this);
        ObjectPrices.addTo(this);
        TextPrices.addTo(this);
        JsonPrices.addTo(this);
        IntlPrices.addTo(this);
        addNumbers();
        addControl();
    }

    /** One that a later GraalJS brings costs what a call into V8's runtime does. */
    static Price of(String fullName) {
        return PRICES.getOrDefault(fullName, Price.IN_RUNTIME);
    }

    static Map<String, Price> all() {
        return PRICES;
    }

    /** As a user would write it: "includes", "Object.keys", "Set.add", "new Intl.Collator". */
    static String writtenName(String fullName) {
        if (OF_INTL.contains(fullName)) {
            return "new Intl." + fullName;
        }
        if (CONSTRUCTED.contains(fullName)) {
            return "new " + fullName;
        }
        if (fullName.startsWith("%ForIn")) {
            return "for...in";
        }
        int split = fullName.indexOf(".prototype.");
        if (split < 0) {
            return fullName;
        }
        String owner = fullName.substring(0, split);
        String member = fullName.substring(split + ".prototype.".length());
        return owner.equals("Map") || owner.equals("Set") ? owner + "." + member : member;
    }

    void add(Price price, String lines) {
        lines.lines().forEach(line -> {
            int split = line.indexOf(": ");
            for (String name : line.substring(split + 2).split(" ", -1)) {
                if (prices.put(line.substring(0, split) + name, price) != null) {
                    throw new IllegalStateException(line + " prices " + name + " again");
                }
            }
        });
    }

    private void addNumbers() {
        add(INLINED, """
                : Boolean isFinite isNaN
                Boolean.prototype.: toString valueOf
                Math.: abs ceil clz32 f16round floor fround imul round sign trunc
                Number.: isFinite isInteger isNaN isSafeInteger
                Number.prototype.: valueOf
                BigInt.prototype.: valueOf""");
        add(Price.BY_SIZE.before(ArrayPrices::arguments), "Math.: max min");
        add(Price.flat(Cost.SQUARE_ROOT), "Math.: sqrt");
        add(Price.flat(Cost.TRANSCENDENTAL), """
                Math.: acos acosh asin asinh atan atan2 atanh cbrt cos cosh exp expm1 hypot log log10 log1p log2 pow sin
                Math.: sinh tan tanh""");
        add(Price.CONVERTING.before(use -> use.charge(Cost.SLOT_ITERATED, Sizes.of(use.arg(0)))), "Math.: sumPrecise");
        add(
                Price.BY_SIZE.before(
                        use -> use.charge(Cost.CONVERTING_BUILTIN, use.arg(0) instanceof TruffleString ? 1 : 0)),
                ": Number");
        add(
                Price.BY_SIZE.before(
                        use -> use.charge(Cost.ALLOCATING_BUILTIN, JSRuntime.isNumber(use.arg(0)) ? 2 : 0)),
                ": String");
        add(Price.CONVERTING, ": parseFloat parseInt\nNumber.prototype.: toString");
        add(Price.flat(Cost.NUMBER_TEXT), "Number.prototype.: toExponential toFixed toPrecision");
        add(Price.ALLOCATING.before(BigIntCosts::parse).after(BigIntCosts::meterResult), ": BigInt");
        add(Price.QUICK.after(BigIntCosts::meterResult), "BigInt.: asIntN asUintN");
        add(
                Price.free("a BigInt charges for being written out, whatever asks for that"),
                "BigInt.prototype.: toString");
        add(Price.flat(Cost.ATOMIC), "Atomics.: add and isLockFree load or pause store sub xor");
        add(Price.free("AtomicSwap charges for it"), "Atomics.: compareExchange exchange");
        add(Price.free("a host function replaces it"), "Math.: random\nAtomics.: notify wait waitAsync");
    }

    private void addControl() {
        add(Price.free("it passes its call on, and the function that it calls pays"), """
                Function.prototype.: [Symbol.hasInstance] call
                : [Symbol.iterator]""");
        add(Price.BY_SIZE.before(use -> passOn(use, use.arg(1))), "Function.prototype.: apply\nReflect.: construct");
        add(Price.BY_SIZE.before(use -> passOn(use, use.arg(2))), "Reflect.: apply");
        add(Price.QUICK, """
                Function.prototype.: bind
                Generator.prototype.: next return throw
                Symbol.: for keyFor
                Symbol.prototype.: [Symbol.toPrimitive] valueOf
                Symbol.prototype.get : description
                Iterator.prototype.get : [Symbol.toStringTag] constructor
                Iterator.prototype.set : [Symbol.toStringTag] constructor
                %AbstractModuleSource%.prototype.get : [Symbol.toStringTag]
                Error.: isError
                Error.prototype.get : cause message name stack""");
        // An iterator's helpers are paid for step by step, by the iterator that they read.
        add(Price.ALLOCATING, """
                : AbstractModuleSource Iterator Symbol next return
                Iterator.: concat from
                Iterator.prototype.: drop every filter find flatMap forEach map reduce some take toArray""");
        add(Price.CONVERTING, """
                AsyncGenerator.prototype.: next return throw
                %AsyncFromSyncIteratorPrototype%.: next return throw
                CallSite.prototype.get: ColumnNumber EvalOrigin FileName Function FunctionName LineNumber MethodName
                CallSite.prototype.get: Position PromiseIndex ScriptNameOrSourceURL This TypeName
                CallSite.prototype.: isAsync isConstructor isEval isNative isPromiseAll isToplevel toString
                Error.prototype.: toString
                Function.prototype.: toString
                Symbol.prototype.: toString""");
        add(Price.free("the engine calls it for each await and then, which pay for themselves"), ": Promise");
        add(Price.flat(Cost.PROMISE), """
                Promise.: reject resolve try withResolvers
                Promise.prototype.: catch finally then""");
        add(
                Price.CONVERTING.before(use -> use.charge(Cost.ALLOCATING_BUILTIN, Sizes.of(use.arg(0)))),
                "Promise.: all allSettled any race");
        add(Price.flat(Cost.ERROR), "Error.: captureStackTrace");
        add(Price.free("ErrorMeter charges for it"), """
                : Error AggregateError CompileError EvalError LinkError RangeError ReferenceError RuntimeError
                : SyntaxError TypeError URIError""");
    }

    private static void passOn(Use use, Object arguments) {
        if (arguments instanceof JSArrayObject) {
            use.charge(Cost.ARGUMENT_PASSED, Sizes.of(arguments));
        }
    }
}
