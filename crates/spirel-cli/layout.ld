/* Keeps together the code that many runs never reach. The kernel maps a program 64 KB at a time,
   so code that is scattered among the rest costs every run page faults and resident memory.
   Each pattern is part of a mangled name, and one that matches nothing does no harm. */
SECTIONS
{
  .text.reports : {
    *(.text.*cpp_demangle* .text.*rustc_demangle* .text.*annotate_snippets* .text.*serde*)
    *(.text.*clap_complete* .text.*clap_builder*output* .text.*clap_builder*error*)
    *(.text.*backtrace* .text.*gimli* .text.*addr2line* .text.*miniz_oxide*)
    *(.text.*spirel_ir*print* .text.*spirel_spv*disassemble* .text.*spirel*diagnostic*)
  }
  .text.shaders : { *(.text.*spirel6shader* .text.*spirel..shader*) }
  .text.floats : { *(.text.*rustc_apfloat* .text.*dec2flt*) }
  .text.text_reader : { *(.text.*spirel_read4text* .text.*spirel_read..text*) }
  .text.debug_info : { *(.text.*spirel*debug_info* .text.*spirel_ir*dwarf*) }
  .text.own_command_line : { *(.text.*dialects*own*) }
  .text.llc_command_line : { *(.text.*dialects*llc*) }
  .text.translator_command_line : { *(.text.*dialects*llvm_spirv*) }
}
INSERT AFTER .text;
