//! A wasm module, read into the few parts that translation needs.

use std::collections::BTreeMap;
use std::ops::Range;

use anyhow::{Context, Result, bail, ensure};
use wasmparser::{
    ConstExpr, DataKind, ElementItems, ElementKind, ExternalKind, FuncType, KnownCustom, Name,
    Operator, Parser, Payload, TypeRef, ValType, Validator, WasmFeatures,
};

pub struct Function<'a> {
    /// Its name in the source, or nothing.
    pub name: String,
    pub signature: FuncType,
    pub code: Code<'a>,
}

pub enum Code<'a> {
    Imported {
        module: &'a str,
        name: &'a str,
    },
    Own {
        locals: Vec<ValType>,
        operators: Vec<Operator<'a>>,
    },
    /// Stands for `call_indirect` of one signature. Its last parameter picks one of these functions.
    Switch(BTreeMap<u32, u32>),
}

#[derive(Default)]
pub struct Module<'a> {
    pub signatures: Vec<FuncType>,
    pub functions: Vec<Function<'a>>,
    pub exports: BTreeMap<&'a str, u32>,
    /// The [`Code::Switch`] of each signature that is called indirectly.
    pub switches: BTreeMap<u32, u32>,
    /// The first value of the stack pointer, the one global that code may use.
    pub stack_top: i32,
    pub memory_pages: u64,
    pub data_start: i32,
    pub data: Vec<u8>,
}

fn constant(expression: &ConstExpr<'_>) -> Result<i32> {
    match expression.get_operators_reader().read()? {
        Operator::I32Const { value } => Ok(value),
        other => bail!("{other:?} is no constant address"),
    }
}

impl<'a> Module<'a> {
    pub fn read(bytes: &'a [u8]) -> Result<Self> {
        Validator::new_with_features(WasmFeatures::WASM2).validate_all(bytes)?;
        let mut module = Self::default();
        let (mut declared, mut table) = (Vec::new().into_iter(), BTreeMap::new());
        for payload in Parser::new(0).parse_all(bytes) {
            match payload? {
                Payload::TypeSection(types) => {
                    module.signatures = types
                        .into_iter_err_on_gc_types()
                        .collect::<Result<_, _>>()?;
                }
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        let import = import?;
                        let TypeRef::Func(signature) = import.ty else {
                            bail!("the import {} is no function", import.name);
                        };
                        let (from, name) = (import.module, import.name);
                        module.add(signature, Code::Imported { module: from, name });
                    }
                }
                Payload::FunctionSection(list) => {
                    declared = list.into_iter().collect::<Result<Vec<_>, _>>()?.into_iter();
                }
                Payload::CodeSectionEntry(body) => {
                    let mut locals = Vec::new();
                    for group in body.get_locals_reader()? {
                        let (count, kind) = group?;
                        locals.extend((0..count).map(|_| kind));
                    }
                    let operators = body
                        .get_operators_reader()?
                        .into_iter()
                        .collect::<Result<_, _>>()?;
                    let signature = declared.next().context("a body has no function")?;
                    module.add(signature, Code::Own { locals, operators });
                }
                Payload::MemorySection(memories) => {
                    for memory in memories {
                        module.memory_pages = memory?.initial;
                    }
                }
                Payload::GlobalSection(globals) => {
                    if let Some(global) = globals.into_iter().next() {
                        module.stack_top = constant(&global?.init_expr)?;
                    }
                }
                Payload::ExportSection(exports) => {
                    for export in exports {
                        let export = export?;
                        if export.kind == ExternalKind::Func {
                            module.exports.insert(export.name, export.index);
                        }
                    }
                }
                Payload::ElementSection(elements) => {
                    for element in elements {
                        let element = element?;
                        let (
                            ElementKind::Active { offset_expr, .. },
                            ElementItems::Functions(items),
                        ) = (element.kind, element.items)
                        else {
                            bail!("only a fixed table of functions is known");
                        };
                        for (slot, item) in (constant(&offset_expr)? as u32..).zip(items) {
                            table.insert(slot, item?);
                        }
                    }
                }
                Payload::DataSection(segments) => {
                    for segment in segments {
                        let segment = segment?;
                        let DataKind::Active { offset_expr, .. } = segment.kind else {
                            bail!("only data at a fixed address is known");
                        };
                        module.add_data(constant(&offset_expr)?, segment.data)?;
                    }
                }
                Payload::CustomSection(section) => {
                    if let KnownCustom::Name(names) = section.as_known() {
                        for names in names {
                            let Name::Function(names) = names? else {
                                continue;
                            };
                            for naming in names {
                                let naming = naming?;
                                module.functions[naming.index as usize].name =
                                    naming.name.to_owned();
                            }
                        }
                    }
                }
                Payload::StartSection { .. } => bail!("a start function is not known"),
                _ => {}
            }
        }
        module.add_switches(&table);
        Ok(module)
    }

    fn add(&mut self, signature: u32, code: Code<'a>) {
        self.functions.push(Function {
            name: String::new(),
            signature: self.signatures[signature as usize].clone(),
            code,
        });
    }

    fn add_data(&mut self, address: i32, bytes: &[u8]) -> Result<()> {
        if self.data.is_empty() {
            self.data_start = address & !15;
        }
        ensure!(address >= self.data_range().end, "the data is out of order");
        self.data.resize((address - self.data_start) as usize, 0);
        self.data.extend(bytes);
        Ok(())
    }

    fn add_switches(&mut self, table: &BTreeMap<u32, u32>) {
        let called: Vec<u32> = (self.functions.iter().flat_map(Function::operators))
            .filter_map(|operator| match *operator {
                Operator::CallIndirect { type_index, .. } => Some(type_index),
                _ => None,
            })
            .collect();
        for index in called {
            if self.switches.contains_key(&index) {
                continue;
            }
            let signature = &self.signatures[index as usize];
            let mut cases = table.clone();
            cases.retain(|_, target| self.functions[*target as usize].signature == *signature);
            let parameters = signature.params().iter().copied().chain([ValType::I32]);
            self.switches.insert(index, self.functions.len() as u32);
            self.functions.push(Function {
                name: "call_indirect".to_owned(),
                signature: FuncType::new(parameters, signature.results().iter().copied()),
                code: Code::Switch(cases),
            });
        }
    }

    pub fn data_range(&self) -> Range<i32> {
        self.data_start..self.data_start + self.data.len() as i32
    }

    /// The function that an instruction calls.
    pub fn callee(&self, operator: &Operator<'_>) -> Option<u32> {
        match *operator {
            Operator::Call { function_index } => Some(function_index),
            Operator::CallIndirect { type_index, .. } => Some(self.switches[&type_index]),
            _ => None,
        }
    }

    pub fn callees(&self, function: u32) -> Vec<u32> {
        let function = &self.functions[function as usize];
        match &function.code {
            Code::Switch(cases) => cases.values().copied().collect(),
            _ => (function.operators().iter())
                .filter_map(|operator| self.callee(operator))
                .collect(),
        }
    }
}

impl<'a> Function<'a> {
    pub fn operators(&self) -> &[Operator<'a>] {
        match &self.code {
            Code::Own { operators, .. } => operators,
            _ => &[],
        }
    }
}
