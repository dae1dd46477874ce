//! `#[derive(Describe)]`. Use it through `fmath_diagnostics::trace`, where it is tested.

use proc_macro2::{Span, TokenStream};
use quote::{format_ident, quote, quote_spanned};
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::{Attribute, Data, DataEnum, DeriveInput, Error, Ident, Member, Result, Type};

/// Records every field of a struct or an enum, except those marked `#[describe(skip)]`.
///
/// The type can then be a game, an entity, or a field of either. In a game, each list of such
/// types, and each map to them from a 32-bit key, is a kind of entity named after its field. The
/// other fields form the kind `world`.
#[proc_macro_derive(Describe, attributes(describe))]
pub fn derive_describe(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    let input = syn::parse_macro_input!(input as DeriveInput);
    expand(input)
        .unwrap_or_else(Error::into_compile_error)
        .into()
}

/// The fields of a struct or a variant.
struct Fields {
    recorded: Vec<Field>,
    skipped: Vec<String>,
}

struct Field {
    member: Member,
    /// Empty for the only field of a newtype, which adds no level to a name.
    name: String,
    ty: Type,
}

/// The bodies of the two traits.
struct Bodies {
    is_entity: TokenStream,
    declare: TokenStream,
    push: TokenStream,
    describe: TokenStream,
    field_types: Vec<Type>,
}

fn expand(mut input: DeriveInput) -> Result<TokenStream> {
    refuse_attribute(&input.attrs)?;
    let Bodies {
        is_entity,
        declare,
        push,
        describe,
        field_types,
    } = match &input.data {
        Data::Struct(data) => of_struct(&Fields::parse(&data.fields)?),
        Data::Enum(data) => of_enum(data)?,
        Data::Union(_) => return Err(Error::new(input.ident.span(), "a union cannot be recorded")),
    };
    if input.generics.type_params().next().is_some() {
        let bound = |ty| -> syn::WherePredicate { syn::parse_quote!(#ty: __trace::Traced) };
        let clause = input.generics.make_where_clause();
        clause.predicates.extend(field_types.iter().map(bound));
    }
    let name = &input.ident;
    let (generics, arguments, bounds) = input.generics.split_for_impl();
    Ok(quote! {
        const _: () = {
            use ::fmath_diagnostics::trace as __trace;

            #[automatically_derived]
            #[allow(unused_variables)]
            impl #generics __trace::Traced for #name #arguments #bounds {
                const IS_ENTITY: bool = #is_entity;
                fn declare(layout: &mut __trace::Layout) { #declare }
                fn append_to(&self, words: &mut ::std::vec::Vec<u32>) { #push }
            }

            #[automatically_derived]
            impl #generics __trace::Describe for #name #arguments #bounds {
                fn describe(&self, dump: &mut __trace::Dump) { #describe }
            }
        };
    })
}

fn of_struct(fields: &Fields) -> Bodies {
    let (pattern, push) = fields.pattern_and_push();
    let types: Vec<_> = fields.recorded.iter().map(|f| f.ty.clone()).collect();
    let members: Vec<_> = fields.recorded.iter().map(|f| &f.member).collect();
    let names: Vec<_> = members.iter().map(|member| name_of(member)).collect();
    let skipped = &fields.skipped;
    Bodies {
        is_entity: match &fields.recorded[..] {
            [Field { name, ty, .. }] if name.is_empty() => {
                quote!(<#ty as __trace::Traced>::IS_ENTITY)
            }
            _ => quote!(true),
        },
        declare: fields.declare(),
        push: quote!(let Self #pattern = self; #push),
        describe: quote! {
            #[allow(unused_mut, unused_variables)]
            let mut world = dump.one("world", self);
            #(if !<#types as __trace::Traced>::is_kind() {
                world.field_ref(#names, |game| &game.#members);
            })*
            #(world.skip(#skipped);)*
            #(if <#types as __trace::Traced>::is_kind() {
                __trace::Traced::describe_kind(&self.#members, #names, dump);
            })*
        },
        field_types: types,
    }
}

/// The variant's place, and then an optional group for each variant that has fields.
fn of_enum(data: &DataEnum) -> Result<Bodies> {
    let (mut places, mut groups, mut pushes) = (Vec::new(), Vec::new(), Vec::new());
    let mut field_types = Vec::new();
    for (place, variant) in (0_u32..).zip(&data.variants) {
        refuse_attribute(&variant.attrs)?;
        let (ident, fields) = (&variant.ident, Fields::parse(&variant.fields)?);
        places.push(quote!(Self::#ident { .. } => #place));
        if variant.fields.is_empty() {
            continue;
        }
        let (name, declare) = (ident.unraw().to_string(), fields.declare());
        let (pattern, push) = fields.pattern_and_push();
        groups.push(quote!(layout.optional(#name, |layout| { #declare });));
        pushes.push(quote! {
            #[allow(unreachable_patterns)]
            match self {
                Self::#ident #pattern => { words.push(1); #push }
                _ => words.push(0),
            }
        });
        field_types.extend(fields.recorded.into_iter().map(|field| field.ty));
    }
    let has_fields = !groups.is_empty();
    let place_name = if has_fields { "variant" } else { "" };
    Ok(Bodies {
        is_entity: quote!(#has_fields),
        declare: quote!(layout.field::<u32>(#place_name); #(#groups)*),
        push: quote!(words.push(match *self { #(#places,)* }); #(#pushes)*),
        describe: quote!(dump.one("world", self).all_fields();),
        field_types,
    })
}

impl Fields {
    fn parse(fields: &syn::Fields) -> Result<Self> {
        let (mut recorded, mut skipped) = (Vec::new(), Vec::new());
        let is_newtype = matches!(fields, syn::Fields::Unnamed(_)) && fields.len() == 1;
        for (member, field) in fields.members().zip(fields) {
            let name = name_of(&member);
            if is_skipped(&field.attrs)? {
                skipped.push(name);
            } else {
                let name = if is_newtype { String::new() } else { name };
                let ty = field.ty.clone();
                recorded.push(Field { member, name, ty });
            }
        }
        Ok(Self { recorded, skipped })
    }

    fn declare(&self) -> TokenStream {
        let field = |Field { name, ty, .. }: &Field| quote!(layout.field::<#ty>(#name););
        let (recorded, skipped) = (self.recorded.iter().map(field), &self.skipped);
        quote!(#(#recorded)* #(layout.skip(#skipped);)*)
    }

    /// A pattern that binds the recorded fields, and the statements that push them.
    fn pattern_and_push(&self) -> (TokenStream, TokenStream) {
        let binding =
            |index: usize| -> Ident { format_ident!("field_{index}", span = Span::mixed_site()) };
        let bindings: Vec<_> = (0..self.recorded.len()).map(binding).collect();
        let members = self.recorded.iter().map(|field| &field.member);
        let pushes = self.recorded.iter().zip(&bindings).map(|(field, binding)| {
            let ty = &field.ty;
            let push = quote_spanned!(ty.span()=> <#ty as __trace::Traced>::append_to);
            quote!(#push(#binding, words);)
        });
        (quote!({ #(#members: #bindings,)* .. }), quote!(#(#pushes)*))
    }
}

fn name_of(member: &Member) -> String {
    match member {
        Member::Named(ident) => ident.unraw().to_string(),
        Member::Unnamed(index) => index.index.to_string(),
    }
}

fn ours(attributes: &[Attribute]) -> impl Iterator<Item = &Attribute> {
    attributes.iter().filter(|a| a.path().is_ident("describe"))
}

fn is_skipped(attributes: &[Attribute]) -> Result<bool> {
    for attribute in ours(attributes) {
        let word = attribute.parse_args::<Ident>();
        if !word.is_ok_and(|word| word == "skip") {
            return Err(Error::new_spanned(
                attribute,
                "expected `#[describe(skip)]`",
            ));
        }
    }
    Ok(ours(attributes).next().is_some())
}

fn refuse_attribute(attributes: &[Attribute]) -> Result<()> {
    let refusal = |found| Error::new_spanned(found, "only a field can be skipped");
    ours(attributes).next().map(refusal).map_or(Ok(()), Err)
}
