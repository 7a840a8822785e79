//! Puts a module's similar functions side by side, and changes nothing else. Generic code is compiled many times over,
//! but gzip sees a repeat only within 32 kB, so this makes the download a tenth smaller.

use std::{collections::VecDeque, convert::Infallible, error::Error};

use wasm_encoder::{
    CodeSection, FunctionSection, Module,
    reencode::{self, Reencode},
};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

/// Functions are alike if they share runs of this many bytes.
const RUN: usize = 6;
/// A run that is in more functions than this says nothing about them.
const COMMON: usize = 60;
/// How many bytes of the functions just placed the next is compared with.
const WINDOW: usize = 24_000;

pub fn pack(wasm: &[u8]) -> Result<Vec<u8>, Box<dyn Error>> {
    let (mut imported, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                imported = imports.into_imports().flatten().filter(|it| matches!(it.ty, TypeRef::Func(_))).count();
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let order = by_likeness(&bodies);
    let mut numbers: Vec<u32> = (0..).take(imported + order.len()).collect();
    order.iter().zip(imported as u32..).for_each(|(&old, new)| numbers[imported + old] = new);

    let mut module = Module::new();
    Renumbering { order, numbers }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    let packed = module.finish();
    wasmparser::validate(&packed)?;
    Ok(packed)
}

/// Takes next, each time, the function that shares most with the window, for its size.
fn by_likeness(bodies: &[&[u8]]) -> Vec<usize> {
    let mut found = Vec::new();
    for (function, body) in bodies.iter().enumerate() {
        found.extend(body.windows(RUN).map(|run| (run.iter().fold(0, |n, &byte| n << 8 | u64::from(byte)), function)));
    }
    found.sort_unstable();
    found.dedup();
    let runs: Vec<_> = found.chunk_by(|a, b| a.0 == b.0).filter(|run| (2..=COMMON).contains(&run.len())).collect();
    let mut runs_in = vec![Vec::new(); bodies.len()];
    runs.iter().enumerate().for_each(|(n, run)| run.iter().for_each(|&(_, function)| runs_in[function].push(n)));

    let weights: Vec<f32> = bodies.iter().map(|body| (body.len() as f32 + 8.0).powf(-0.7)).collect();
    let (mut copies, mut shared) = (vec![0; runs.len()], vec![0; bodies.len()]);
    let mut slide = |function: usize, change: i32, shared: &mut [i32]| {
        for &run in &runs_in[function] {
            let before = copies[run];
            copies[run] += change;
            if before == 0 || copies[run] == 0 {
                runs[run].iter().for_each(|&(_, other)| shared[other] += change);
            }
        }
    };
    let (mut left, mut order) = (Vec::from_iter(0..bodies.len()), Vec::new());
    let (mut window, mut bytes) = (VecDeque::new(), 0);
    // The bits of a float that is not negative are in the order of its value.
    while let Some(best) = (0..left.len()).max_by_key(|&n| (shared[left[n]] as f32 * weights[left[n]]).to_bits()) {
        let next = left.swap_remove(best);
        while let Some(oldest) = window.pop_front_if(|_| bytes + bodies[next].len() > WINDOW) {
            slide(oldest, -1, &mut shared);
            bytes -= bodies[oldest].len();
        }
        slide(next, 1, &mut shared);
        bytes += bodies[next].len();
        window.push_back(next);
        order.push(next);
    }
    order
}

struct Renumbering {
    /// The module's own functions, as they are to be written.
    order: Vec<usize>,
    /// Each function's new number, imports included.
    numbers: Vec<u32>,
}

type Written<T> = Result<T, reencode::Error>;

impl Reencode for Renumbering {
    type Error = Infallible;

    fn function_index(&mut self, function: u32) -> Written<u32> {
        Ok(self.numbers[function as usize])
    }

    fn parse_function_section(&mut self, out: &mut FunctionSection, section: FunctionSectionReader) -> Written<()> {
        let types = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        for &function in &self.order {
            out.function(types[function]);
        }
        Ok(())
    }

    fn parse_code_section(&mut self, out: &mut CodeSection, section: CodeSectionReader) -> Written<()> {
        let bodies = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.order.clone().into_iter().try_for_each(|function| self.parse_function_body(out, bodies[function].clone()))
    }
}
