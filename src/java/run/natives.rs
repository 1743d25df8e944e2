//! What the library's `native` methods do.

use super::exceptions::{Fault, LONGEST_TRACE, trace_text};
use super::interpret::{Exit, array_length, storable};
use super::strings::{is_interned_at_start, rounded_decimal};
use super::thread::REFERENCE_HANDLER;
use super::{Execution, Host, Stop, to_bits, to_ref};
use crate::heap::{Heap, Pool, Ref, ShapeId};
use crate::java::arithmetic::{double, double_bits};
use crate::java::native::Native;
use crate::jvm::FieldType;
use crate::timeline::Caller;
use crate::units::Bytes;

/// A line of output takes this long, of which a little counts as work.
const PRINT_NANOS: u64 = 2_000;
const PRINT_WORK: u64 = 50;
/// `intern()` calls into the JVM and searches its table.
const INTERN_NANOS: u64 = 40;
/// Beyond this, each character that is printed, parsed or interned is a unit of work, or a loop of those would never stop.
const SHORT_TEXT: usize = 256;
const MOST_DECIMALS: usize = 1_000;

pub type Arguments = [i64; 5];

pub enum Outcome {
    Value(i64),
    /// The call is done, and the thread stops after it.
    Then(Exit),
    /// The call is done, and may have changed which thread runs.
    Yield(i64),
    /// The thread stops, and makes the call again.
    Again(Exit),
}

pub const DONE: Outcome = Outcome::Value(0);

fn mathematics(native: Native, x: f64, y: f64) -> f64 {
    match native {
        Native::Sqrt => x.sqrt(),
        Native::Cbrt => libm::cbrt(x),
        Native::Pow => libm::pow(x, y),
        Native::Exp => libm::exp(x),
        Native::Log => libm::log(x),
        Native::Log10 => libm::log10(x),
        Native::Sin => libm::sin(x),
        Native::Cos => libm::cos(x),
        Native::Tan => libm::tan(x),
        Native::Atan2 => libm::atan2(x, y),
        Native::Floor => x.floor(),
        Native::Ceil => x.ceil(),
        _ => x.round_ties_even(),
    }
}

impl Execution {
    /// The arguments start at `base` in the thread's registers, where the result goes too.
    pub(super) fn call_native(&mut self, heap: &mut Heap, host: &Host, native: Native, base: usize) -> Option<Exit> {
        let registers = &self.thread().registers;
        let arguments = std::array::from_fn(|index| registers.get(base + index).copied().unwrap_or_default());
        let outcome = match self.on_text(heap, native, arguments) {
            Some(value) => Ok(Outcome::Value(value)),
            None => {
                self.on_threads(native, arguments).unwrap_or_else(|| self.on_objects(heap, host, native, arguments))
            }
        };
        let (value, exit) = match outcome {
            Ok(Outcome::Value(value)) => (value, None),
            Ok(Outcome::Then(exit)) => (0, Some(exit)),
            Ok(Outcome::Yield(value)) => (value, (self.running != REFERENCE_HANDLER).then_some(Exit::Yielded)),
            Ok(Outcome::Again(exit)) => return Some(exit),
            Err(fault) => return Some(self.raise(heap, fault)),
        };
        let thread = self.thread_mut();
        (thread.registers[base], thread.pc) = (value, thread.pc.map(|pc| pc + 1));
        exit
    }

    pub(super) fn take_text(&mut self) -> String {
        let text = String::from_utf16_lossy(&self.thread().text);
        self.thread_mut().text.clear();
        text
    }

    fn add_text(&mut self, text: &str) {
        self.thread_mut().text.extend(text.encode_utf16());
    }

    /// `None` for a native of another kind.
    fn on_text(&mut self, heap: &mut Heap, native: Native, arguments: Arguments) -> Option<i64> {
        let [first, second, ..] = arguments;
        let text = &mut self.threads[self.running].text;
        if matches!(native, Native::Intern | Native::FindInterned | Native::ParseText | Native::PrintText) {
            self.clock.now += text.len().saturating_sub(SHORT_TEXT) as u64;
        }
        match native {
            Native::FindInterned => {
                let found = self.interned.find(text).inspect(|_| text.clear());
                return Some(found.map_or(0, to_bits));
            }
            Native::Intern => {
                let pooled = self.interned.add(text, to_ref(first));
                text.clear();
                return Some(to_bits(pooled));
            }
            Native::IsInternedAtStart => {
                self.clock.now += INTERN_NANOS;
                return Some(is_interned_at_start(text, self.jdk).into());
            }
            Native::SetLiteral => self.literals[first as usize] = to_ref(second),
            Native::ParseText => {
                let text = self.take_text();
                let number = text.trim().trim_end_matches(['d', 'D', 'f', 'F']).parse().ok();
                return Some(double_bits(number.unwrap_or(f64::NAN)));
            }
            Native::PrintText => {
                let text = self.take_text();
                self.output.print(&text, first != 0);
                self.clock.now += PRINT_WORK;
                self.clock.wait_until(self.clock.now + PRINT_NANOS);
            }
            _ => {
                let addition = self.text_to_append(heap, native, arguments)?;
                self.add_text(&addition);
            }
        }
        Some(0)
    }

    fn text_to_append(&mut self, heap: &Heap, native: Native, [first, second, third, ..]: Arguments) -> Option<String> {
        Some(match native {
            Native::AppendClassName => {
                let shape = self.program.shape(ShapeId(first as u16));
                if second == 0 { shape.binary_name.clone() } else { shape.simple_name.clone() }
            }
            Native::AppendDecimal => rounded_decimal(double(first), (second as usize).min(MOST_DECIMALS), third != 0),
            Native::AppendThreadName => self.thread().name.clone(),
            Native::AppendSpareMessage => self.spare_error.message.clone(),
            Native::AppendTrace if first == 0 => trace_text(&self.program, &self.spare_error.trace),
            Native::AppendTrace => {
                let addresses = (0..heap.length(to_ref(first))).map(|index| heap.element(to_ref(first), index) as u32);
                trace_text(&self.program, &addresses.collect::<Vec<_>>())
            }
            Native::ChangeCase if first != 0 => self.take_text().to_uppercase(),
            Native::ChangeCase => self.take_text().to_lowercase(),
            Native::AppendProperty => match (self.take_text().as_str(), self.jdk.number()) {
                ("java.version" | "java.specification.version", 8) => "1.8".to_owned(),
                ("java.version" | "java.specification.version", number) => number.to_string(),
                ("java.vm.name", _) => "Tenure".to_owned(),
                ("os.name", _) => "Linux".to_owned(),
                ("line.separator", _) => "\n".to_owned(),
                ("file.separator", _) => "/".to_owned(),
                ("sun.arch.data.model", _) => "64".to_owned(),
                _ => String::new(),
            },
            _ => return None,
        })
    }

    fn on_objects(
        &mut self,
        heap: &mut Heap,
        host: &Host,
        native: Native,
        arguments: Arguments,
    ) -> Result<Outcome, Fault> {
        let (object, [first, second, ..]) = (to_ref(arguments[0]), arguments);
        Ok(Outcome::Value(match native {
            Native::IdentityHashCode => (heap.serial(object).0.wrapping_mul(0x9E37_79B1) >> 1).into(),
            Native::ShapeOf => heap.shape_of(object).0.into(),
            Native::IsArray => self.program.shape(ShapeId(first as u16)).element.is_some().into(),
            Native::LengthOf if object.is_null() => return Err(Fault::Null),
            Native::LengthOf => heap.length(object).into(),
            Native::Duplicate => return Ok(self.duplicate(heap, object)),
            Native::NewArrayLike if object.is_null() => return Err(Fault::Null),
            Native::NewArrayLike => {
                let array = heap.create(heap.array(heap.shape_of(object), array_length(second)?));
                return Ok(self.made(heap, array));
            }
            Native::CopyElements => return self.copy_elements(heap, arguments).map(|()| DONE),
            Native::Referent => to_bits(heap.referent(object)),
            Native::ReserveDirect => heap.direct.reserve(Bytes::new(first as u64)).into(),
            Native::LoadDirect => self.direct.load(object, second as usize).into(),
            Native::StoreDirect => {
                self.direct.store(object, second as usize, arguments[2] as i8);
                0
            }
            Native::NanoTime => (self.clock.now + host.paused.nanos()) as i64,
            Native::IsSpareError => (object == self.spare_error.object).into(),
            Native::ChecksAssertions => self.checks_assertions.into(),
            Native::TraceDepth => self.trace_outside(object).len() as i64,
            Native::Figure => {
                let direct = heap.direct.usage();
                let figures = [
                    host.heap.used,
                    host.heap.capacity,
                    host.max_memory,
                    direct.used,
                    direct.capacity,
                    self.machine.ram,
                    self.initial_heap,
                ];
                figures.get(first as usize).map_or(self.machine.cpus.into(), |size| size.get() as i64)
            }
            Native::DoubleToRawLongBits
            | Native::LongBitsToDouble
            | Native::FloatToRawIntBits
            | Native::IntBitsToFloat => first,
            _ => return Ok(self.on_memory(heap, native, arguments)),
        }))
    }

    fn on_memory(&mut self, heap: &mut Heap, native: Native, [first, second, third, ..]: Arguments) -> Outcome {
        match native {
            Native::Collect if first == 0 => return Outcome::Then(Exit::Stop(Stop::Collect(Caller::Program))),
            Native::Collect => return Outcome::Then(Exit::Stop(Stop::Collect(Caller::DirectMemory))),
            Native::Measure => return Outcome::Then(Exit::Stop(Stop::Measure)),
            Native::TouchSoft => heap.touch_soft(to_ref(first)),
            Native::ReleaseDirect => {
                heap.direct.release(Bytes::new(first as u64));
                self.direct.release(to_ref(second));
            }
            Native::SetSpareError => self.spare_error.object = to_ref(first),
            Native::FillTrace => {
                for (index, at) in (0..heap.length(to_ref(second))).zip(self.trace_outside(to_ref(first))) {
                    heap.set_element(to_ref(second), index, at.into());
                }
            }
            Native::LoadClass => {
                let size = Bytes::new(third as u64);
                if size > heap.room_in(Pool::Metaspace) {
                    return Outcome::Again(Exit::Stop(Stop::Reserve(Pool::Metaspace, size)));
                }
                heap.define_class(&self.take_text(), to_ref(first), to_ref(second), size);
            }
            _ => return Outcome::Value(double_bits(mathematics(native, double(first), double(second)))),
        }
        DONE
    }

    /// The trace of the running thread, without the constructors of `exception` itself.
    fn trace_outside(&self, exception: Ref) -> Vec<u32> {
        let (thread, program) = (self.thread(), &self.program);
        let frames = thread.all_frames().filter(|frame| program.site(frame.at).line.is_some()).skip_while(|frame| {
            program.method_at(frame.at).name == "<init>" && to_ref(thread.registers[frame.base as usize]) == exception
        });
        frames.map(|frame| frame.at).take(LONGEST_TRACE).collect()
    }

    fn made(&mut self, heap: &Heap, object: Result<Ref, Bytes>) -> Outcome {
        object.map_or_else(
            |size| Outcome::Again(Exit::Stop(Stop::Allocate(size))),
            |object| {
                self.clock.allocated(heap.size_of(object));
                Outcome::Value(to_bits(object))
            },
        )
    }

    fn duplicate(&mut self, heap: &mut Heap, original: Ref) -> Outcome {
        let shape = heap.shape(heap.shape_of(original)).clone();
        let copy = heap.create(heap.instance(heap.shape_of(original)));
        if let Ok(copy) = copy {
            for (field, &slot) in shape.fields.iter().zip(&shape.slots) {
                match field.1 {
                    FieldType::Reference => heap.set_reference(copy, slot, heap.reference(original, slot)),
                    FieldType::Primitive(kind) if crate::java::arithmetic::is_wide(kind) => {
                        heap.set_long(copy, slot, heap.long(original, slot))
                    }
                    FieldType::Primitive(_) => heap.set_word(copy, slot, heap.word(original, slot)),
                }
            }
        }
        self.made(heap, copy)
    }

    fn copy_elements(&mut self, heap: &mut Heap, [from, start, to, target, count]: Arguments) -> Result<(), Fault> {
        let (from, to) = (to_ref(from), to_ref(to));
        if from.is_null() || to.is_null() {
            return Err(Fault::Null);
        }
        let shapes = (heap.shape_of(from), heap.shape_of(to));
        let element = self.program.shape(shapes.0).element;
        if element.is_none() || element != self.program.shape(shapes.1).element {
            return Err(Fault::Store(shapes.0));
        }
        let fits = |array, start: i64| start >= 0 && start + count <= heap.length(array).into();
        if count < 0 || !fits(from, start) || !fits(to, target) {
            return Err(Fault::Range);
        }
        // As in Java, what comes before an element of the wrong type is copied.
        let check = |index| storable(&self.program, heap, shapes.1, heap.reference_at(from, (start + index) as u32));
        let checked = if shapes.0 == shapes.1 { 0 } else { count };
        let misfit = (0..checked).find_map(|index| Some((index, check(index).err()?)));
        let count = misfit.map_or(count, |(index, _)| index);
        heap.copy_elements(from, start as u32, to, target as u32, count as u32);
        self.clock.handled(count as u64);
        misfit.map_or(Ok(()), |(_, fault)| Err(fault))
    }
}
